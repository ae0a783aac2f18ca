"""The last trick, once more."""

from mas.app.match import Match
from mas.app.narration import last_trick, sentence
from mas.app.seats import cast
from mas.app.texts import _
from page.markup import Markup, h
from page.screen import Dialog
from page.table.board import cards_by_seat
from page.widgets import sheet


class LastTrick(Dialog):
    async def load(self, match: Match) -> None:
        self._seats, self._trick = match.seats, last_trick(match.shown_history())

    def render(self) -> Markup:
        if self._trick is None:
            return sheet(_("Last trick"), h("p", _("No trick has been finished yet.")))
        players = cast(self._seats)
        return sheet(
            _("Last trick"),
            cards_by_seat(self._trick.plays, players),
            h("p", sentence(self._trick.ending, players)),
        )


SCREEN = LastTrick
