"""Why something could not be opened."""

from mas.app.texts import _
from page.markup import Markup, h
from page.screen import Dialog
from page.widgets import button, sheet, with_pips


class Message(Dialog):
    async def load(self, text: str) -> None:
        self._text = text

    def render(self) -> Markup:
        return sheet(
            _("That didn’t work"),
            h("p", with_pips(self._text), role="alert"),
            h("p.detail", _("Nothing has been changed or lost.")),
            footer=button(_("OK"), "back", look="primary"),
        )


SCREEN = Message
