"""A hint: the move that `master` would make with this player's cards, and a reason for it."""

from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from mas.app.coaching.facts import Fact
from mas.app.coaching.reasons import reason_for
from mas.app.opponents import CLOCK_SECONDS
from mas.app.seats import cast
from mas.app.slices import last_answer
from mas.app.texts import _
from mas.app.turn import Turn
from mas.app.words import move_text
from mas.bots.levels import make_bot
from mas.engine.moves import DONE
from page import dom
from page.markup import Markup, h, join
from page.widgets import icon, with_pips

if TYPE_CHECKING:
    from page.table.screen import Table

_advice: WeakKeyDictionary[Turn, int | None] = WeakKeyDictionary()  # None while thinking


class _TurnPassed(Exception):
    """The player did not wait for the hint."""


async def give_hint(table: "Table", turn: Turn) -> None:
    if table.turn is not turn:
        return
    if len(turn.options) == 1:
        # Not from the view, which is ahead of a turn that only waits for its `done`.
        show_advice(table, turn, turn.options[0], _(Fact.ONLY_MOVE.value))
        return
    if turn not in _advice:
        _advice[turn] = None
        _advice[turn] = await _think(table, turn)
    if move := _advice[turn]:
        table.mark_assisted()
        show_advice(table, turn, move, reason_for(turn.view, move).text(cast(table.match.seats)))


def show_advice(table: "Table", turn: Turn, move: int, reason: str) -> None:
    """Select a move, ready to be played, and say why."""
    turn.selected = 0 if move == DONE else move
    table.refusal = ""
    table.note = _note(h("b", with_pips(move_text(move)), ":"), " ", with_pips(reason))


async def _think(table: "Table", turn: Turn) -> int | None:
    async def breathe() -> None:
        await dom.breathe()
        if table.turn is not turn:
            raise _TurnPassed

    thinking = table.note = _note(h("span.thinking", _("Thinking…")))
    table.app.render()
    try:
        await breathe()
        thoughts = make_bot("master", table.match.seed).think(turn.view)
        return await last_answer(thoughts, breathe, CLOCK_SECONDS)
    except _TurnPassed:
        return None
    finally:
        if table.note is thinking:
            table.note = None


def _note(*content: str) -> Markup:
    return join([icon("lightbulb"), h("p.hint", content)])
