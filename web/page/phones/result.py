"""The result at a table of phones, from which the host deals the next game."""

from mas.app.phones.host import Host
from mas.app.play.match import Match
from page.phones.room import RoomScreen
from page.play.result import Result
from page.shell import routes
from page.ui.markup import Content


class PhonesResult(RoomScreen, Result):
    async def load(self, game: Match | str) -> None:
        await super().load(game)
        self.way_back = routes.phones_result(self.match)

    def onward(self) -> Content:
        return self.room.onward()

    async def on_start(self) -> None:
        if isinstance(host := self.room.session, Host) and host.can_deal:
            await host.deal()
        else:
            await self.app.on_host()
