"""What a screen or a dialog is."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Any

from page.markup import Markup

if TYPE_CHECKING:
    from page.shell import Shell


class Screen:
    """State, `render`, and an `on_<action>(value)` method for each action; these may be async.

    The shell renders again after each action. A form field's action gets the field's value when
    it changes, after its `data-value` if it has one; a file field's gets the element. While an
    async action is under way, the shell ignores further taps on it.
    """

    is_dialog = False
    is_home = False

    def __init__(self, app: "Shell") -> None:
        self.app = app
        self._tasks: set[asyncio.Future[Any]] = set()
        self._stops: list[Callable[[], object]] = []
        self.is_closed = False

    async def load(self, argument: Any) -> None:
        """Get ready for the first render. A `MasError` is shown to the player instead."""

    def render(self) -> Markup:
        return Markup()

    def opened(self) -> None:
        """Called after the first render."""

    def key_pressed(self, event: Any) -> None:
        """Called for each key while this is the topmost screen."""

    async def back(self) -> None:
        """The back button, on a screen that is not a dialog."""
        await self.app.open("home")

    def start(self, work: Awaitable[object]) -> None:
        """Work in the background until it is done or the screen closes."""
        task = self.app.run(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def stop_work(self) -> None:
        for task in self._tasks:
            task.cancel()

    def at_close(self, *stops: Callable[[], object]) -> None:
        """Undo something, such as `dom.listen`, when the screen closes."""
        self._stops += stops

    def close(self) -> None:
        """Also called on a screen whose first render failed, and that never `opened`."""
        self.is_closed = True
        self.stop_work()
        while self._stops:
            self._stops.pop()()


class Dialog(Screen):
    is_dialog = True
