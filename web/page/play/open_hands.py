"""Every person's hand, in a game played with open hands."""

from mas.app.language.texts import _
from mas.app.play.frames import Frame
from mas.app.seats import cast
from page.shell.screen import Dialog
from page.table.board import cards_by_seat
from page.ui.markup import Markup
from page.ui.widgets import sheet


class OpenHands(Dialog):
    async def load(self, frame: Frame) -> None:
        self._frame = frame

    def render(self) -> Markup:
        return sheet(
            _("Open hands"), cards_by_seat(self._frame.open_hands, cast(self._frame.seats))
        )
