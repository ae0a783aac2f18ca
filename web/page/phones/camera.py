"""The camera, which is on only inside a `with` block."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import Any

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import to_js

from mas.app.language.texts import N_, _
from mas.engine.errors import MasError
from page.shell.question import ask
from page.shell.shell import Shell

_REFUSED = N_(
    "Mas may not use the camera. Allow it in the browser’s settings for this site and try again, "
    "or copy and paste the code instead."
)
_UNAVAILABLE = N_(
    "No camera could be started. Close other apps that use it and try again, "
    "or copy and paste the code instead."
)
_WANTED = {"video": {"facingMode": "environment", "width": 1280}}


class NoCamera(MasError):
    pass


@asynccontextmanager
async def camera() -> AsyncIterator[Any]:
    """Gives the stream. Raises `NoCamera` with the cause."""
    if not hasattr(window.navigator, "mediaDevices"):  # as without HTTPS
        raise NoCamera(_UNAVAILABLE)
    asking = asyncio.ensure_future(window.navigator.mediaDevices.getUserMedia(to_js(_WANTED)))
    try:
        try:
            stream = await asyncio.shield(asking)
        except JsException as error:
            raise NoCamera(_REFUSED if error.name == "NotAllowedError" else _UNAVAILABLE) from None
        yield stream
    finally:
        asking.add_done_callback(_switch_off)  # also if it is allowed only after we have left


async def offer_camera(app: Shell, look_again: Callable[[], Awaitable[None]]) -> None:
    """The one use of the camera besides scanning, so the player is asked first."""
    text = _(
        "The browser hides this phone’s address on the network until the camera has been on, and "
        "the other phone may need it. No picture is taken."
    )
    title = _("Start the camera for a moment?")
    await ask(app, title, text, _("Start it"), look_again, "primary")


def _switch_off(asked: "asyncio.Future[Any]") -> None:
    if not asked.exception():
        for track in asked.result().getTracks():
            track.stop()
