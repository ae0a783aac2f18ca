"""A screen, or a part of one with a life of its own, and what it may ask of the page."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import ExitStack
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

from mas.app.settings import Settings
from page.browser import dom

if TYPE_CHECKING:
    from page.browser.sound import Speaker
    from page.shell.fingers import Fingers

Added = TypeVar("Added", bound="Part")


class Page(Protocol):
    """The `Shell`, less navigation and storage."""

    settings: Settings
    attended: asyncio.Event
    fingers: "Fingers"

    @property
    def speaker(self) -> "Speaker": ...
    def render(self) -> None: ...
    def act(self, action: str, *values: Any) -> None: ...
    def run(self, work: Awaitable[object]) -> "asyncio.Future[Any]": ...
    def toast(self, text: str) -> None: ...
    def announce(self, text: str) -> None: ...
    def forget_announcements(self) -> None: ...


class Part:
    """State, and an `on_<action>(value)` method for each action; these may be async.

    The shell renders again after each action. A form field's action gets the field's value when
    it changes, after its `data-value` if it has one; a file field's gets the element. While an
    async action is under way, the shell ignores further taps on it.
    """

    def __init__(self, app: Page) -> None:
        self.app = app
        self.parts: list[Part] = []  # they take the actions that this one has no method for
        self._tasks: set[asyncio.Future[Any]] = set()
        self._closing = ExitStack()

    def add(self, part: Added) -> Added:
        self.parts.append(part)
        return part

    def opened(self) -> None:
        """Called after the first render."""
        for part in self.parts:
            part.opened()

    def start(self, work: Awaitable[object]) -> "asyncio.Future[Any]":
        """Work in the background until it is done or the screen closes."""
        task = self.app.run(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    def stop_work(self) -> None:
        for task in self._tasks:
            task.cancel()

    def listen(self, target: Any, events: str, handler: Callable[[Any], object]) -> None:
        """Until the screen closes."""
        self._closing.push(dom.listen(target, events, handler))

    def at_close(self, undo: Callable[[], object]) -> None:
        self._closing.callback(undo)

    def close(self) -> None:
        """Also called on a screen whose first render failed, and that never `opened`."""
        self.stop_work()
        for part in self.parts:
            part.close()
        self._closing.close()
