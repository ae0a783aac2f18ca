"""The offer to play forced moves for someone who has had to make a few."""

from mas.app.language.texts import _
from mas.app.play.turn import Turn
from mas.app.storage import progress
from page.shell.screen import Panel
from page.shell.shell import Shell
from page.table.table import Table
from page.ui.markup import Content, h
from page.ui.widgets import button, icon, icon_button

_A_FEW = 3


class ForcedMoves(Panel):
    """It is made once a game, until it has been answered."""

    def __init__(self, app: Shell, table: Table) -> None:
        super().__init__(app)
        self._table = table
        self._forced: set[Turn] = set()
        self._offered = False

    async def notice(self, turn: Turn) -> None:
        view = self._table.view
        if self._offered or not turn.is_forced or len(view.frame.own) > 1:
            return
        self._forced.add(turn)
        if len(self._forced) < _A_FEW or "forced" in await progress.done(self.app.saves, "offers"):
            return
        if view.turn is turn and not view.note:
            view.note, self._offered = _offer, True
            self.app.announce(_question())

    async def on_accept_forced(self) -> None:
        self.app.set_setting("play_forced", True)
        if turn := self._table.view.turn:
            self._table.submit(turn.options[0])
        await self.on_decline_forced()

    async def on_decline_forced(self) -> None:
        self._table.view.note = None
        await progress.add(self.app.saves, "offers", "forced")


def _question() -> str:
    return _("Play for you when there is no choice?")


def _offer() -> Content:
    return [
        h("p.question", _question()),
        button(_("Yes"), "accept_forced"),
        icon_button(icon("x"), _("No thanks"), "decline_forced"),
    ]
