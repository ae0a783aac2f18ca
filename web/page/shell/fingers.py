"""Tells `Touches` which controls the page shows, and where fingers come down."""

import re
from functools import lru_cache
from typing import Any

from pyscript import document, window

from mas.app.touches import Press, Touches
from page.browser import dom
from page.ui.markup import escape

_BUTTON = re.compile(r"<button [^>]*>")
_ATTRIBUTE = re.compile(r' ([\w-]+)(?:="([^"]*)")?')
_BACKDROP = ("", "")


class Fingers:
    """A control is an action and its value, on the topmost screen or dialog."""

    def __init__(self) -> None:
        self._touches = Touches()
        self._layer: object = None
        self._is_listening = False

    def listen(self) -> None:
        self._is_listening = True
        dom.listen(document, "pointerdown", self._pressed)
        dom.listen(document, "pointerup", lambda event: self._touches.lift(_time(event)))

    def shown(self, layer: object, html: str, *, expected: bool) -> None:
        controls = [_BACKDROP, *filter(None, map(_control_in, _BUTTON.findall(html)))]
        self._touches.shown(
            [(layer, control) for control in controls],
            window.performance.now() / 1000,
            # Taps are acted on as soon as the app is ready, so its first screen counts as seen.
            expected=(expected and layer is self._layer) or not self._is_listening,
        )
        self._layer = layer

    def chose(self, element: Any) -> bool:
        """Whether the finger that came down last meant this button, or this dialog's backdrop."""
        return self._touches.counts_for(self._control(element))

    def spend(self) -> None:
        self._touches.spend()

    def clicked(self, click: Any) -> Any:
        """The button or backdrop that a click was meant for, if any."""
        element = _target(click.target)
        if element is None or click.detail:
            return element and self.chose(element) and element
        # A key or a screen reader, which presses nowhere in particular.
        return self._touches.was_there(self._control(element), _time(click)) and element

    def _pressed(self, event: Any) -> None:
        element, last = _target(event.target), self._touches.last
        label = element and (element.getAttribute("aria-label") or element.textContent)
        spot = (event.clientX, event.clientY)
        self._touches.press(
            Press(element and self._control(element), label or "", spot, _time(event)),
            covers_last_spot=lambda: _target(document.elementFromPoint(*last.spot)) == element,
        )

    def _control(self, element: Any) -> tuple[object, tuple[str, ...]]:
        values = (element.getAttribute(name) or "" for name in ("data-action", "data-value"))
        return self._layer, tuple(map(escape, values))


@lru_cache(maxsize=256)
def _control_in(tag: str) -> tuple[str, str] | None:
    attributes = dict(_ATTRIBUTE.findall(tag))
    if "disabled" in attributes or "data-action" not in attributes:
        return None
    return attributes["data-action"], attributes.get("data-value", "")


def _target(touched: Any) -> Any:
    if touched and touched.tagName == "DIALOG":
        return touched
    return (touched and touched.closest("button[data-action]")) or None


def _time(event: Any) -> float:
    """When it happened, which on a busy page is well before it is handled."""
    return float(event.timeStamp) / 1000
