"""Only the constants that asyncio's abstract event loop has as default arguments."""

from _socket import AF_UNSPEC, AI_PASSIVE
