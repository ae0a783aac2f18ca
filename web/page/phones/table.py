"""The ordinary table, fed with the frames of this phone's seats."""

import asyncio
import random

from mas.app.language.texts import _
from mas.app.phones.feed import has_nothing_to_add, pause_for_show
from mas.app.phones.host import Host
from mas.app.play.commands import Play
from mas.app.play.frames import Frame
from mas.engine.moves import DONE
from page.phones.room import RoomScreen
from page.play.table_screen import TableScreen
from page.shell import routes
from page.table.table import Table
from page.ui.markup import Markup
from page.ui.widgets import icon, icon_button


class PhonesTable(RoomScreen, TableScreen):
    """It has no controller to ask, not even on the host's phone."""

    async def load(self, argument: None) -> None:
        await super().load(argument)
        assert self.room.session.feed
        self._feed, self._is_over = self.room.session.feed, False
        self.table = self.add(Table(self.app, self.presented))
        self.table.send = self._feed.send
        self._feed.attach(self._receive)
        self.at_close(self._feed.detach)

    def render(self) -> Markup:
        menu = icon_button(icon("menu"), _("Menu"), "open", routes.phones_menu)
        view, sitters = self.table.view, enumerate(self.room.session.sitters)
        view.missing = [seat for seat, one in sitters if one.is_missing and not one.stand_in]
        return view.render(menu, None, note=self.room.note())

    def _receive(self, frame: Frame) -> None:
        self.table.receive(frame)
        if frame.prompt == "over":  # while the last move is shown
            self._keep_score()

    def presented(self, frame: Frame) -> None:
        self._feed.presented(frame)
        self._is_over = frame.prompt == "over"
        if not self._is_over:
            self._keep_score()
        self.room_changed()
        if has_nothing_to_add(frame) and not frame.covered:
            self.start(self._end_turn(frame.step))

    def _keep_score(self) -> None:
        if isinstance(host := self.room.session, Host) and host.game:
            self.room.start(host.game.keep_score())

    async def _end_turn(self, step: int) -> None:
        await asyncio.sleep(pause_for_show(random.SystemRandom().random()))
        self._feed.send(Play(step, DONE))

    def room_changed(self) -> None:
        """After a break, the finished game may come later than its last frame."""
        match = self.room.session.finished.get(self._feed.game)
        if self._is_over and match and self.room.session.feed is self._feed:
            self._is_over = False
            if match.loser is None:  # it was abandoned
                self.app.keep(None)
            route = routes.home if match.loser is None else routes.phones_result(match)
            self.app.run(self.app.open(route))
