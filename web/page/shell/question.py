"""Asks before something that the player may not want."""

from collections.abc import Awaitable, Callable

from mas.app.language.texts import _
from page.shell.screen import Dialog
from page.shell.shell import Shell
from page.ui.markup import Markup, h
from page.ui.widgets import button, sheet

Deed = Callable[[], Awaitable[None]]


class Question(Dialog):
    async def load(self, asked: tuple[Markup, Deed]) -> None:
        self._sheet, self._deed = asked

    def render(self) -> Markup:
        return self._sheet

    async def on_confirm(self) -> None:
        if self.app.top is self:
            self.app.dismiss(self)
            await self._deed()


async def ask(
    app: Shell, title: str, text: str, yes: str, deed: Deed, look: str = "danger"
) -> None:
    footer = [button(yes, "confirm", look=look), button(_("Cancel"), "back")]
    await app.show(Question(app), (sheet(title, h("p", text), footer=footer), deed))
