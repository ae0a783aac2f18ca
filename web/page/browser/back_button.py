"""The browser's back button. Each history entry of ours is one step that it can take in the app."""

from collections.abc import Callable
from typing import Any

from pyscript import window

from page.browser import dom


class BackButton:
    def __init__(self, pressed: Callable[[], object]) -> None:
        self._pressed = pressed
        self._wanted = 0
        self._at = _depth()
        self._was_pressed = False  # since the last tap
        self.is_leaving = False  # our own history.go() is under way
        dom.listen(window, "popstate", self._moved)
        dom.listen(window, "pointerup keydown", self._touched)

    def catch(self, steps: int) -> None:
        """Say how many steps the button may have to take. With none, it leaves the site."""
        self._wanted = steps
        if self.is_leaving:
            return
        if steps < self._at:
            self.is_leaving = True
            window.history.go(steps - self._at)
        # Chrome skips all of a page's entries if it adds one between a Back and the next tap.
        elif not self._was_pressed or self._at == 0:
            while self._at < steps:
                self._at += 1
                window.history.pushState(self._at, "")

    def _touched(self, _event: Any) -> None:
        self._was_pressed = False

    def _moved(self, _event: Any) -> None:
        if window.location.hash:  # a link was opened, and has an entry of its own
            self._at += 1
            window.history.replaceState(self._at, "")
            return
        by_player, self.is_leaving = not self.is_leaving, False
        went_back, self._at = _depth() < self._at, _depth()
        if by_player and went_back and self._wanted:
            self._was_pressed = True
            self._pressed()
        else:
            self.catch(self._wanted)


def _depth() -> int:
    state = window.history.state
    return state if isinstance(state, int) else 0
