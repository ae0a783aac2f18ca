"""One puzzle, on the real table, against an opponent whose cards are shown."""

from collections.abc import Sequence
from typing import Any

from mas.app import progress
from mas.app.coaching.reasons import reason_for
from mas.app.puzzles.collection import DEFENDER, PLAYER, PROGRESS, next_unsolved, puzzles
from mas.app.puzzles.referee import Referee, open_state
from mas.app.scene import Scene
from mas.app.seats import Player, cast
from mas.app.slices import result_of
from mas.app.texts import _
from mas.app.turn import Turn
from mas.app.words import VARIANT_NAMES
from mas.engine.moves import Move
from page import card_tiles, dom
from page.markup import Content, Markup, h
from page.screen import Dialog
from page.screens.puzzles import puzzle_title
from page.table.hint import show_advice
from page.table.screen import Table
from page.widgets import button, icon, icon_button, sheet


class PuzzleTable(Table):
    is_saved = False

    async def load(self, index: Any) -> None:
        self.index, self.hinted = int(index), False
        await super().load(puzzles()[self.index].match())
        self._referee = Referee(open_state(self.match.game))
        self._their_cards = 0

    async def back(self) -> None:
        await self.app.open("puzzles")

    def start_tools(self) -> Content:
        return [
            icon_button(icon("arrow-left"), _("Puzzles"), "back"),
            icon_button(icon("rotate-ccw"), _("Try again"), "open", f"puzzle:{self.index}"),
        ]

    def seating(self, scene: Scene, players: Sequence[Player]) -> Markup:
        cards = sum(self.match.game.view(DEFENDER).hand)
        if cards.bit_count() == scene.hand_sizes[DEFENDER]:  # else the show has yet to catch up
            self._their_cards = cards
        tiles = card_tiles.by_suit(self._their_cards, scene.trump)
        return h(
            "div.puzzle-seats",
            h("h2", puzzle_title(self.index), " · ", VARIANT_NAMES[scene.rules.variant]),
            h(
                "ol.tile-rows",
                card_tiles.seat_row(players[DEFENDER], None, tiles, due=scene.turn == DEFENDER),
                data_anchor=f"seat-{DEFENDER}",
            ),
        )

    def turn_began(self, turn: Turn) -> None:
        if not self.match.game.moves:
            self.note = h("p", _("Get rid of your cards first. The obvious lead loses."))
            if not turn.view.rules.runs:
                self.note = h("p", _("No runs here, and no trumping if you can beat in suit."))
        super().turn_began(turn)
        self.start(self._warn_if_lost())

    async def opponent_turn(self) -> list[Move]:
        await self._warn_if_lost()
        search = self._referee.best_move(open_state(self.match.game))
        return [Move(await result_of(search, dom.breathe))]

    def on_hint(self) -> None:
        if self.turn:
            self.start(self._hint(self.turn))

    async def finished(self) -> None:
        self.note = None
        if self.match.loser != PLAYER and not self.hinted:
            await progress.add(self.app.library, PROGRESS, puzzles()[self.index].line)
        await self.app.show(Outcome(self.app), self)

    async def _hint(self, turn: Turn) -> None:
        state = open_state(self.match.game)
        if await result_of(self._referee.is_won(state), dom.breathe):
            move = await result_of(self._referee.best_move(state), dom.breathe)
            if self.turn is turn:
                self.hinted |= len(turn.options) > 1
                reason = reason_for(turn.view, move).text(cast(self.match.seats))
                show_advice(self, turn, move, reason)

    async def _warn_if_lost(self) -> None:
        if not await result_of(self._referee.is_won(open_state(self.match.game)), dom.breathe):
            text = _("The win has slipped away. Play on to see why.")
            self.note = [
                h("p.slipped", text),
                button(_("Try again"), "open", f"puzzle:{self.index}"),
            ]


class Outcome(Dialog):
    async def load(self, table: PuzzleTable) -> None:
        self._table = table
        self._next = next_unsolved(await progress.done(self.app.library, PROGRESS), table.index)

    def render(self) -> Markup:
        table = self._table
        onward = _("Try again"), table.index
        if table.match.loser == PLAYER:
            title, text = _("Not this time"), _("There is a way to win, whatever the defence.")
        elif table.hinted:
            title, text = _("That is the way"), _("Win without a hint, and it counts as solved.")
        elif self._next is None:
            title, text = _("Solved!"), _("That was the last one. You have solved them all!")
        else:
            title, text = _("Solved!"), _("You won against the best defence there is.")
            onward = _("Next puzzle"), self._next
        buttons = [
            button(_("All puzzles"), "open", "puzzles"),
            button(onward[0], "open", f"puzzle:{onward[1]}", look="primary"),
        ]
        return sheet(title, h("p", text), footer=buttons)


SCREEN = PuzzleTable
