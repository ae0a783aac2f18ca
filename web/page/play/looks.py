"""A closer look at cards that the player may see anyway, so none of these is assistance."""

from collections.abc import Sequence

from mas.app.language.texts import _
from mas.app.language.words import card_count
from mas.app.play.narration import sentence
from mas.app.seats import Player
from mas.engine.state import Play
from page.play.table_screen import TableDialog
from page.ui import card_tiles
from page.ui.markup import Markup, h
from page.ui.widgets import sheet


class LastTrick(TableDialog):
    async def load(self, argument: None) -> None:
        self._trick = self.view.frame.last_trick  # other phones may play on while it is read

    def render(self) -> Markup:
        trick, players = self._trick, self.view.players
        if trick is None:
            return sheet(_("Last trick"), h("p", _("No trick has been finished yet.")))
        ending = h("p", sentence(trick.ending, players))
        return sheet(_("Last trick"), _by_seat(trick.plays, players), ending)


class OpenHands(TableDialog):
    def render(self) -> Markup:
        return sheet(_("Open hands"), _by_seat(self.view.frame.open_hands, self.view.players))


class Pile(TableDialog):
    async def load(self, argument: None) -> None:
        scene = self.view.show.scene
        assert scene.viewer is not None
        self._cards, self._is_short = scene.piles[scene.viewer], scene.short_by(scene.viewer) > 0

    def render(self) -> Markup:
        cards = self._cards
        warning = _("Collect fewer than five cards, and you get the others’ 2s, 3s, 4s and 5s.")
        return sheet(
            _("Your pile: {cards}").format(cards=card_count(cards.bit_count())),
            cards > 0 and h("p.card-tiles.pile-cards", card_tiles.by_suit(cards, None)),
            h("p", _("The tricks you take become your hand. High cards are easy to get rid of.")),
            self._is_short and h("p", warning),
        )


def _by_seat(plays: Sequence[Play], players: Sequence[Player]) -> Markup:
    rows = [
        card_tiles.seat_row(
            players[seat], card_count(cards.bit_count()), card_tiles.by_suit(cards, None)
        )
        for seat, cards in plays
    ]
    return h("ol.tile-rows.cards-by-seat", rows)
