"""Only the constant that asyncio's abstract event loop has as a default argument."""

PIPE = -1
