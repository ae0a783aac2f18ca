"""A WebRTC connection with one data channel, straight to another phone and through no server."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import to_js

from mas.app.language.texts import N_
from mas.app.phones.codes import DAMAGED, BadCode
from mas.app.phones.contact import Contact, contact_in, description_of
from mas.engine.errors import MasError
from page.browser import dom

NO_NETWORK = N_(
    "This phone can’t find its network. Turn on Wi-Fi or a hotspot, "
    "allow the camera, and try again."
)
_NO_WEBRTC = N_("This browser can’t connect to other phones. Try Safari, Chrome or Firefox.")
_GATHERING_SECONDS = 3
_FAREWELL_SECONDS = 1  # for the last message to get out


class Peer:
    def __init__(self) -> None:
        if not hasattr(window, "RTCPeerConnection"):
            raise MasError(_NO_WEBRTC)
        self._early: list[object] = []
        self.on_text: Callable[[object], None] = self._early.append
        self.on_close: Callable[[], None] = lambda: None
        self._connection = connection = window.RTCPeerConnection.new(to_js({"iceServers": []}))
        # Agreed on beforehand, which spares a round trip.
        self._channel = connection.createDataChannel("mas", to_js({"negotiated": True, "id": 0}))
        self._gathered, self._settled = asyncio.Event(), asyncio.Event()
        self._listening = [
            dom.listen(connection, "icegatheringstatechange", self._gathering_changed),
            dom.listen(self._channel, "open", lambda _event: self._settled.set()),
            dom.listen(self._channel, "close", lambda _event: self.close()),
            dom.listen(self._channel, "message", lambda event: self.on_text(event.data)),
        ]

    async def contact(self) -> Contact:
        """How to reach this phone: an offer, or the answer once it has met one."""
        await self._connection.setLocalDescription()
        await dom.wait(self._gathered, _GATHERING_SECONDS)
        return contact_in(self._connection.localDescription.sdp)

    async def meet(self, other: Contact) -> None:
        """Raises `BadCode` if the browser won't have it."""
        role: Any = "answer" if self._connection.localDescription else "offer"
        description = to_js({"type": role, "sdp": description_of(other, role)})
        try:
            await self._connection.setRemoteDescription(description)
        except JsException:
            raise BadCode(DAMAGED) from None

    async def opens(self, seconds: float | None = None) -> bool:
        await dom.wait(self._settled, seconds)
        return bool(self._channel.readyState == "open")

    def catch_up(self) -> None:
        """Pass on what came before anyone listened."""
        while self._early:
            self.on_text(self._early.pop(0))

    def send(self, text: str) -> None:
        with suppress(JsException):  # closing or full: the other end notices what is missing
            self._channel.send(text)

    def close(self) -> None:
        if self._listening:
            while self._listening:
                self._listening.pop().close()
            self._settled.set()
            delay = _FAREWELL_SECONDS if self._channel.readyState == "open" else 0
            self._channel.close()
            asyncio.get_running_loop().call_later(delay, self._connection.close)
            self.on_close()

    def _gathering_changed(self, _event: Any) -> None:
        if self._connection.iceGatheringState == "complete":
            self._gathered.set()
