"""The screen that a reload of this tab returns to."""

from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import window

from page.shell import routes

_KEY = "mas:screen"


def keep(route: routes.Route | None) -> None:
    with suppress(JsException):  # storage may be blocked
        window.sessionStorage.setItem(_KEY, str(route or ""))


def kept() -> routes.Route | None:
    with suppress(JsException, KeyError):  # another release may have had other screens
        if text := window.sessionStorage.getItem(_KEY):
            return routes.parse(text)
    return None
