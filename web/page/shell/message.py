"""Why something could not be opened."""

from mas.app.language.texts import _
from page.shell import routes
from page.shell.screen import Dialog
from page.shell.shell import Shell
from page.ui.markup import Content, Markup, h
from page.ui.widgets import button, sheet, with_pips


class Failure(Dialog):
    """A dialog that may be about a saved game, and then leads on to that game."""

    def __init__(self, app: Shell) -> None:
        super().__init__(app)
        self.game_id, app.saves.unopened = app.saves.unopened, None

    def game_button(self) -> Content:
        return self.game_id and button(_("Export or set aside the game"), "show_game")

    async def on_show_game(self) -> None:
        self.app.dismiss(self)
        await self.app.open(routes.unfinished(self.game_id))


class Message(Failure):
    async def load(self, text: str) -> None:
        self._text = text

    def render(self) -> Markup:
        return sheet(
            _("That didn’t work"),
            h("p", with_pips(self._text), role="alert"),
            h("p.detail", _("Nothing has been changed or lost.")),
            self.game_button(),
            footer=button(_("OK"), "back", look="primary"),
        )
