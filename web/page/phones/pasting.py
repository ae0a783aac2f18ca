"""Copying this phone's code and pasting the other's, where scanning won't do."""

from typing import Any

from mas.app.language.texts import _
from page.browser import dom
from page.shell.part import Part
from page.shell.shell import Shell


class Pasting(Part):
    """For the fields `pictures.to_copy` and `pictures.to_paste`."""

    app: Shell

    @property
    def own_code(self) -> str:
        raise NotImplementedError

    async def take(self, text: str) -> None:
        raise NotImplementedError

    def key_pressed(self, event: Any) -> None:
        if event.key == "Enter" and event.target.id == "pasted-code":
            event.preventDefault()
            self.app.act("paste")

    async def on_copy(self) -> None:
        if await dom.copy_text(self.own_code):
            self.app.toast(_("Copied"))
        else:
            dom.find("#own-code").select()
            self.app.toast(_("Copy the selected text"))

    async def on_paste(self) -> None:
        field = dom.find("#pasted-code")
        text, field.value = field.value, ""
        field.blur()
        await self.take(text)
        self.app.render()
        if outcome := dom.find(".join-fault") or dom.find(".join-step"):
            outcome.scrollIntoView(False)
