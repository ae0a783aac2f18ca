"""The browser's back button. One extra history entry stands for "there is something to close"."""

from collections.abc import Callable
from typing import Any

import js

from page.browser import dom

_INSIDE = "inside"


class BackButton:
    def __init__(self, pressed: Callable[[], object]) -> None:
        self._pressed = pressed
        self._catching = False
        self.is_leaving = False  # our own history.back() is under way
        dom.listen(js.window, "popstate", self._moved)

    def catch(self, catching: bool) -> None:
        """Say whether the button has something to close. If not, it leaves the site as usual."""
        self._catching = catching
        if self.is_leaving or catching == (js.history.state == _INSIDE):
            return
        if catching:
            js.history.pushState(_INSIDE, "")
        else:
            self.is_leaving = True
            js.history.back()

    def _moved(self, _event: Any) -> None:
        by_player, self.is_leaving = not self.is_leaving, False
        if js.location.hash:  # a link was opened, which is no step back
            return
        if by_player and self._catching:
            self._pressed()
        else:
            self.catch(self._catching)
