"""What the dialogs about stored data share."""

from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple

from mas.app.language.texts import _
from page.shell.screen import Dialog
from page.shell.shell import Shell
from page.ui.markup import Markup, h
from page.ui.widgets import button, sheet


class Question(NamedTuple):
    title: str
    text: str
    yes: str
    deed: Callable[[], Awaitable[None]]
    look: str = "danger"


class Confirm(Dialog):
    """Asks before something that the player may not want."""

    async def load(self, question: Question) -> None:
        self._question = question

    def render(self) -> Markup:
        title, text, yes, _deed, look = self._question
        return sheet(
            title,
            h("p", text),
            footer=[button(yes, "confirm", look=look), button(_("Cancel"), "back")],
        )

    async def on_confirm(self) -> None:
        if self.app.top is self:
            await self.app.on_back()
            await self._question.deed()


async def ask(app: Shell, question: Question) -> None:
    await app.show(Confirm(app), question)


class StorageDialog(Dialog):
    async def load(self, argument: Any) -> None:
        await self.read()

    async def read(self) -> None:
        """Get from storage what the dialog shows."""

    async def storage_changed(self) -> None:
        """Bring the dialog up to date, and the start screen behind it."""
        await self.read()
        if self.app.screen.is_home:
            await self.app.screen.load(None)
        self.app.render()
