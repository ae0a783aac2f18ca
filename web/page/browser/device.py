"""What sort of device this is, as far as keeping data and installing go."""

from contextlib import suppress

import js
from pyodide.ffi import JsException

_has_asked = False


def is_iphone_or_ipad() -> bool:
    agent = js.navigator.userAgent
    # An iPad calls itself a Mac.
    return "iPhone" in agent or ("Mac OS" in agent and js.navigator.maxTouchPoints > 1)


def is_installed() -> bool:
    return bool(js.matchMedia("(display-mode: standalone)").matches)


async def ask_to_keep_storage() -> None:
    """Firefox puts the question to the player, so ask once, when there is something to lose."""
    global _has_asked
    if not _has_asked:
        _has_asked = True
        with suppress(AttributeError, JsException):  # there is no `storage` without HTTPS
            await js.navigator.storage.persist()


async def keeps_storage() -> bool:
    """Whether the browser has promised not to clear the site's data unasked."""
    try:
        return bool(await js.navigator.storage.persisted())
    except (AttributeError, JsException):
        return False
