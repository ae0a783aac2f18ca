"""A look through one's own pile. Its cards were all played face up, so this is no assistance."""

from mas.app.language.texts import _
from mas.app.language.words import card_count
from page.shell.screen import Dialog
from page.table.table import Table
from page.ui import card_tiles
from page.ui.markup import Markup, h
from page.ui.widgets import sheet


class Pile(Dialog):
    async def load(self, argument: None) -> None:
        table = next(part for part in self.app.screen.parts if isinstance(part, Table))
        self._scene = table.view.show.scene

    def render(self) -> Markup:
        scene = self._scene
        assert scene.viewer is not None
        cards = scene.piles[scene.viewer]
        return sheet(
            _("Your pile: {cards}").format(cards=card_count(cards.bit_count())),
            cards > 0 and h("p.card-tiles.pile-cards", card_tiles.by_suit(cards, None)),
            h("p", _("The tricks you take become your hand. High cards are easy to get rid of.")),
            scene.short_by(scene.viewer) > 0
            and h(
                "p",
                _("Collect fewer than five cards, and you get the others’ 2s, 3s, 4s and 5s."),
            ),
        )
