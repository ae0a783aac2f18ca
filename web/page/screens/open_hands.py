"""Every person's hand, in a game played with open hands."""

from mas.app.match import Match
from mas.app.seats import cast
from mas.app.texts import _
from page.markup import Markup
from page.screen import Dialog
from page.table.board import cards_by_seat
from page.widgets import sheet


class OpenHands(Dialog):
    async def load(self, match: Match) -> None:
        self._match = match

    def render(self) -> Markup:
        match = self._match
        hands = [(seat, sum(match.game.view(seat).hand)) for seat in match.people]
        return sheet(_("Open hands"), cards_by_seat(hands, cast(match.seats)))


SCREEN = OpenHands
