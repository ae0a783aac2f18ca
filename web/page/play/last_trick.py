"""The last trick, once more."""

from mas.app.language.texts import _
from mas.app.play.frames import Frame
from mas.app.play.narration import sentence
from mas.app.seats import cast
from page.shell.screen import Dialog
from page.table.board import cards_by_seat
from page.ui.markup import Markup, h
from page.ui.widgets import sheet


class LastTrick(Dialog):
    async def load(self, frame: Frame) -> None:
        self._seats, self._trick = frame.seats, frame.last_trick

    def render(self) -> Markup:
        if self._trick is None:
            return sheet(_("Last trick"), h("p", _("No trick has been finished yet.")))
        players = cast(self._seats)
        return sheet(
            _("Last trick"),
            cards_by_seat(self._trick.plays, players),
            h("p", sentence(self._trick.ending, players)),
        )
