"""A hint: the move that `master` would make with this player's cards."""

from typing import TYPE_CHECKING

from mas.app.opponents import last_answer
from mas.app.turn import Turn
from mas.bots.levels import make_bot
from page import dom

if TYPE_CHECKING:
    from page.table.screen import Table


async def give_hint(table: "Table", turn: Turn) -> None:
    if len(turn.options) > 1:
        table.mark_assisted()
        thoughts = make_bot("master", table.match.seed).think(turn.view)
        turn.selected = await last_answer(thoughts, dom.breathe)
