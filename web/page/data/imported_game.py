"""A single game from a file: review it, or play on."""

from mas.app.language.texts import _
from mas.app.language.words import VARIANT_NAMES, move_count
from mas.app.sharing.attempts import note_laid_open
from mas.app.storage.records import visiting_match
from mas.engine.game import Game
from page.shell import routes
from page.shell.screen import Dialog
from page.ui.markup import Markup, h
from page.ui.widgets import button, icon, sheet


class ImportedGame(Dialog):
    async def load(self, game: Game) -> None:
        self._game = game
        if game.turn is None:
            await self.app.saves.add_to_history(visiting_match(game))

    def render(self) -> Markup:
        game = self._game
        facts = [
            VARIANT_NAMES[game.rules.variant],
            _("{count} players").format(count=game.players),
            move_count(game.moves),
        ]
        return sheet(
            _("A game from a file"),
            h("p.row-title", " · ".join(facts)),
            game.turn is not None
            and h("p", _("You can take the seat that is to move, and play on against bots.")),
            h("p.detail", _("It never counts as anyone’s result.")),
            footer=[
                button([icon("search"), _("Review")], "review"),
                game.turn is not None and button(_("Play on"), "play_on", look="primary"),
            ],
        )

    async def on_review(self) -> None:
        await self._leave_for(routes.review(visiting_match(self._game)))

    async def on_play_on(self) -> None:
        await self._leave_for(routes.table(visiting_match(self._game, self.app.settings.bot_level)))

    async def _leave_for(self, route: routes.Route) -> None:
        await note_laid_open(self.app.saves, self._game)
        await self.app.open(route)
