"""A table of phones from joining to leaving. It outlives the screens that show it."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import Any

from mas.app.language.texts import _
from mas.app.phones.device import Device
from mas.app.phones.feed import Feed
from mas.app.phones.guest import Guest
from mas.app.phones.host import Host
from mas.app.phones.link import TICK_SECONDS
from page.browser import dom
from page.shell import routes
from page.shell.question import ask
from page.shell.screen import Panel, Screen
from page.shell.shell import Shell
from page.ui.markup import Content


class Room(Panel):
    """What a host's and a guest's have in common. Each screen asks its room for the rest."""

    session: Host | Guest
    bookmark: routes.Route  # where a reload between games leads

    def __init__(self, app: Shell) -> None:
        super().__init__(app)
        self.device = Device(
            app.saves, lambda: app.settings, time.monotonic, dom.breathe, app.run, self._changed
        )
        self._feed: Feed | None = None
        self._is_open = False

    def open(self) -> None:
        self.app.keep(self)
        self._is_open = True
        self.at_close(dom.WakeLock().release)
        self.start(self._tick())

    def close(self) -> None:
        self._is_open = False
        self.session.close()
        super().close()

    def note(self) -> Content:
        """What the table must say about phones that are out of touch."""
        raise NotImplementedError

    def onward(self) -> Content:
        """What follows a result."""
        raise NotImplementedError

    @property
    def cost_of_leaving(self) -> str:
        """Empty if nothing is lost."""
        raise NotImplementedError

    async def leave_for(self, deed: Callable[[], Awaitable[None]]) -> None:
        """Hang up and do something else, after asking if that costs anything."""

        async def leave() -> None:
            self.app.keep(None)
            await deed()

        if text := self.cost_of_leaving:
            await ask(self.app, _("Leave the table?"), text, _("Leave"), leave)
        else:
            await leave()

    def table_route(self) -> routes.Route:
        self._feed = self.session.feed
        return routes.phones_table

    def _changed(self) -> None:
        """Open the table of each new game, wherever the player is."""
        if not self._is_open:
            return
        if self.session.feed not in (None, self._feed):
            self.app.run(self.app.open(self.table_route()))
        for layer in self.app.layers:
            if isinstance(layer, RoomScreen):
                layer.room_changed()
        self.app.render()

    async def _tick(self) -> None:
        while True:
            await asyncio.sleep(TICK_SECONDS)
            self.session.tick()


class RoomScreen(Screen):
    """A screen or a dialog of the room that is open."""

    stays_in_room = True

    async def load(self, argument: Any) -> None:
        if not isinstance(self.app.kept, Room):  # it has just been left
            raise routes.Instead(routes.home)
        self.room = self.app.kept
        await super().load(argument)
        self.bookmark = self.room.bookmark

    def room_changed(self) -> None:
        """Called on each change, before the render."""
