"""The few things that the page asks of the browser, as Python functions."""

import asyncio
from collections.abc import Callable
from contextlib import ExitStack, suppress
from contextvars import copy_context
from typing import Any

from pyodide.ffi import JsException, create_once_callable
from pyscript import document, window
from pyscript.ffi import create_proxy, to_js

boot = window.mas  # see web/boot

_reduced_motion = window.matchMedia("(prefers-reduced-motion: reduce)")


def find(selector: str) -> Any:
    return document.querySelector(selector) or None


def add(tag: str, parent: Any, **attributes: str) -> Any:
    element = document.createElement(tag)
    for name, value in attributes.items():
        element.setAttribute(name.rstrip("_").replace("_", "-"), value)
    parent.append(element)
    return element


def patch(element: Any, html: str) -> None:
    """Give an element this content, keeping the nodes, focus and scrolling that can be kept."""
    boot.morph(element, str(html))


def listen(target: Any, events: str, handler: Callable[[Any], object]) -> ExitStack:
    """Call the handler on these events, named with spaces between, until the result is closed.

    PyScript's `when` has no way to stop listening, and screens come and go.
    """
    listening, proxy = _lent(handler)
    for event in events.split():
        target.addEventListener(event, proxy)
        listening.callback(target.removeEventListener, event, proxy)
    return listening


def watch_size(element: Any, handler: Callable[[], object]) -> ExitStack:
    watching, proxy = _lent(lambda *_: handler())
    observer = window.ResizeObserver.new(proxy)
    observer.observe(element)
    watching.callback(observer.disconnect)
    return watching


def _lent(function: Callable[..., object]) -> tuple[ExitStack, Any]:
    """JavaScript can call it until the stack is closed. Like a task, it keeps this context."""
    loan, context = ExitStack(), copy_context()
    proxy = create_proxy(lambda *values: context.copy().run(function, *values))
    loan.callback(proxy.destroy)
    return loan, proxy


async def breathe() -> None:
    """Wait until a frame has been painted. A hidden page paints none, so its work rests."""
    frame = asyncio.Event()
    window.requestAnimationFrame(create_once_callable(lambda _time: frame.set()))
    await frame.wait()
    await asyncio.sleep(0)


async def wait(event: asyncio.Event, at_most: float | None) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(at_most):
            await event.wait()


def note(storage: str, key: str, text: str | None = None) -> str:
    """The text under a key in `localStorage` or `sessionStorage`, which a new one then replaces."""
    with suppress(JsException):  # storage may be blocked
        notes = getattr(window, storage)
        old: str = notes.getItem(key) or ""
        if text is not None:
            notes.setItem(key, text)
        return old
    return ""


def prefers_stillness() -> bool:
    return bool(_reduced_motion.matches)


def vibrate(*pattern: int) -> None:
    # Browsers complain if a page vibrates before it has been touched.
    if hasattr(window.navigator, "vibrate") and window.navigator.userActivation.hasBeenActive:
        window.navigator.vibrate(to_js(pattern))


async def copy_text(text: str) -> bool:
    """Says whether it worked: there is no clipboard without HTTPS, and it may be refused."""
    try:
        await window.navigator.clipboard.writeText(text)
    except (AttributeError, JsException):
        return False
    return True


class WakeLock:
    """Keeps the screen on until it is released, where the browser allows it."""

    def __init__(self) -> None:
        self._lock: Any = None
        self._is_wanted = True
        # An iPhone refuses until the page has been tapped, and a hidden page loses its lock.
        self._listening = listen(document, "click visibilitychange", self._renew)
        self._renew()

    def release(self) -> None:
        self._is_wanted = False
        self._listening.close()
        if self._lock is not None:
            self._lock.release()

    def _renew(self, _event: Any = None) -> None:
        self._asking = asyncio.ensure_future(self._ask())

    async def _ask(self) -> None:
        if hasattr(window.navigator, "wakeLock") and (self._lock is None or self._lock.released):
            with suppress(JsException):  # refused when hidden, or on a low battery
                lock = await window.navigator.wakeLock.request("screen")
                if self._is_wanted and (self._lock is None or self._lock.released):
                    self._lock = lock
                else:
                    lock.release()
