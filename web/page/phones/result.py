"""The result at a table of phones, from which the host deals the next game."""

from typing import Any

from mas.app.phones.host import Host
from page.phones import routes as own_routes
from page.phones.room import RoomScreen
from page.play.result import Result
from page.ui.markup import Content


class PhonesResult(RoomScreen, Result):
    async def load(self, argument: Any) -> None:
        self._room, match = argument
        await super().load(match)
        self.way_back = own_routes.result(argument)

    def onward(self) -> Content:
        return self._room.onward()

    async def on_start(self) -> None:
        if isinstance(host := self._room.session, Host) and host.can_deal:
            await host.deal()
        else:
            await self.on_lobby()

    async def on_lobby(self) -> None:
        await self.app.open(own_routes.lobby(self._room))
