"""The memory aid: where every card is, as far as the person looking could have known."""

from mas.app.coaching.memory import Memory
from mas.app.language.texts import _
from mas.app.language.words import card_count
from page.play.game import GameScreen
from page.play.table_screen import TableDialog
from page.ui import card_tiles
from page.ui.markup import Content, Markup, h
from page.ui.widgets import sheet


class MemoryAid(TableDialog):
    async def load(self, argument: None) -> None:
        self._is_game = isinstance(self.screen, GameScreen)  # and not a second try at a move
        if self._is_game:
            self.screen.controller.mark_assisted()

    def render(self) -> Markup:
        scene = self.view.show.scene
        viewer, trump = scene.viewer, scene.trump
        laid_open = self.view.frame.open_hands if self._is_game else ()
        memory = Memory.at(scene, self.screen.controller.match.game.view(0), laid_open)
        rows = []
        for player in self.view.players:
            hand, unknown = memory.hands[player.seat], memory.unknown[player.seat]
            is_out = trump is not None and not hand and not unknown
            rows.append(
                card_tiles.seat_row(
                    player,
                    _("Out") if is_out else card_count(hand.bit_count() + unknown),
                    card_tiles.hand(hand, trump),
                    card_tiles.face_down(unknown),
                    card_tiles.pile(memory.piles[player.seat]),
                )
            )
        if viewer is None:
            about = _("What everyone at the table has seen.")
        else:
            about = _("What you would know if you remembered every card.")
        return sheet(
            _("Memory aid"),
            h("p.detail", about),
            h("ol.tile-rows", rows),
            _section(_("Not seen yet"), memory.unseen, trump),
            _section(_("Cleared"), memory.discards, trump),
        )


def _section(title: str, cards: int, trump: int | None) -> Content:
    return cards > 0 and [h("h3", title), h("p.card-tiles", card_tiles.by_suit(cards, trump))]
