"""Copying this phone's code and pasting the other's, where scanning won't do."""

from mas.app.language.texts import _
from page.browser import dom
from page.shell.screen import Panel


class Pasting(Panel):
    """For the fields `pictures.to_copy` and `pictures.to_paste`."""

    async def take(self, text: str) -> None:
        raise NotImplementedError

    async def on_copy(self) -> None:
        field = dom.find("#own-code")
        if await dom.copy_text(field.value):
            self.app.toast(_("Copied"))
        else:
            field.select()
            self.app.toast(_("Copy the selected text"))

    async def on_paste(self) -> None:
        field = dom.find("#pasted-code")
        text, field.value = field.value, ""
        field.blur()
        await self.take(text)
        self.app.render()
        if outcome := dom.find(".join-fault") or dom.find(".join-step"):
            outcome.scrollIntoView(False)
