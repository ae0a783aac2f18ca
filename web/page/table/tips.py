"""Shows a rule's tip in a real game, once ever."""

from typing import TYPE_CHECKING

from mas.app import progress
from mas.app.teaching.tips import tip_for
from mas.app.texts import _
from mas.app.turn import Turn
from page.markup import h
from page.widgets import icon

if TYPE_CHECKING:
    from page.table.screen import Table


async def offer_tip(table: "Table", turn: Turn) -> None:
    app = table.app
    shown = await progress.done(app.library, "tips")
    if table.turn is not turn or table.note:
        return
    if tip := tip_for(turn, shown, hands_secret=table.match.covered):
        table.note = [icon("graduation-cap"), h("p.tip", _(tip.text), data_tip=tip.name)]
        app.render()
        app.announce(_(tip.text))
        await progress.add(app.library, "tips", tip.name)
