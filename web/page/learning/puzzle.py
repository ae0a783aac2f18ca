"""One puzzle, on the real table, against an opponent whose cards are shown."""

from mas.app.language.texts import _
from mas.app.language.words import VARIANT_NAMES
from mas.app.play.frames import Frame
from mas.app.play.match import Match
from mas.app.puzzles.agents import puzzle_controller
from mas.app.puzzles.collection import DEFENDER, PLAYER, PROGRESS, next_unsolved, puzzles
from mas.app.storage import progress
from page.browser import dom
from page.learning.puzzles import puzzle_title
from page.play.table_screen import TableScreen
from page.shell import routes
from page.shell.screen import Dialog
from page.ui import card_tiles
from page.ui.markup import Markup, h
from page.ui.widgets import button, icon, icon_button, sheet


class PuzzleScreen(TableScreen):
    async def load(self, index: int) -> None:
        self._index, self._their_cards, app = index, 0, self.app
        await self.sit_down(
            puzzle_controller(
                puzzles()[index], app.saves, dom.breathe, lambda: app.settings.play_forced
            )
        )

    async def leave(self) -> routes.Route:
        return routes.puzzles

    def render(self) -> Markup:
        view = self.table.view
        tools = [
            icon_button(icon("arrow-left"), _("Puzzles"), "back"),
            icon_button(icon("rotate-ccw"), _("Try again"), "try_again"),
        ]
        return view.render(tools, view.helpers(), seating=self._seating())

    def _seating(self) -> Markup:
        scene, defender = self.table.view.show.scene, self.table.view.players[DEFENDER]
        cards = sum(self.controller.match.game.view(DEFENDER).hand)
        if cards.bit_count() == scene.hand_sizes[DEFENDER]:  # else the show has yet to catch up
            self._their_cards = cards
        tiles = card_tiles.by_suit(self._their_cards, scene.trump)
        return h(
            "div.puzzle-seats",
            h("h2", puzzle_title(self._index), " · ", VARIANT_NAMES[scene.rules.variant]),
            h(
                "ol.tile-rows",
                card_tiles.seat_row(defender, None, tiles, due=scene.turn == DEFENDER),
                data_anchor=f"seat-{DEFENDER}",
            ),
        )

    def presented(self, frame: Frame) -> None:
        view, match = self.table.view, self.controller.match
        if frame.prompt == "over":
            view.note = None
            self.start(self.app.show(Outcome(self.app), (self._index, match)))
        elif not (match.game.moves or view.note):
            view.note = self._task

    def _task(self) -> Markup:
        if self.controller.match.game.rules.runs:
            return h("p", _("Get rid of your cards first. The obvious lead loses."))
        return h("p", _("No runs here, and no trumping if you can beat in suit."))

    async def on_try_again(self) -> None:
        await self.app.open(routes.puzzle(self._index))


class Outcome(Dialog):
    async def load(self, played: tuple[int, Match]) -> None:
        self._index, self._match = played
        self._next = next_unsolved(await progress.done(self.app.saves, PROGRESS), self._index)

    def render(self) -> Markup:
        onward = _("Try again"), self._index
        if self._match.loser == PLAYER:
            title, text = _("Not this time"), _("There is a way to win, whatever the defence.")
        elif self._match.assisted:
            title = _("That is the way")
            text = _("Win without a hint or an undo, and it counts as solved.")
        elif self._next is None:
            title, text = _("Solved!"), _("That was the last one. You have solved them all!")
        else:
            title, text = _("Solved!"), _("You won against the best defence there is.")
            onward = _("Next puzzle"), self._next
        buttons = [
            button(_("All puzzles"), "open", routes.puzzles),
            button(onward[0], "open", routes.puzzle(onward[1]), look="primary"),
        ]
        return sheet(title, h("p", text), footer=buttons)
