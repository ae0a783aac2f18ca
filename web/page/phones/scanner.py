"""Looks through the camera until it sees a code that will do."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

from pyscript import document

from mas.app.language.texts import _
from mas.app.language.words import explain
from mas.engine.errors import MasError
from page.browser import dom
from page.phones import pictures
from page.phones.camera import NoCamera, camera
from page.shell.screen import Dialog
from page.shell.shell import Shell
from page.ui.markup import Markup, h, steady
from page.ui.widgets import button, sheet

_BETWEEN_LOOKS = 0.08


class Scanner(Dialog):
    def __init__(self, app: Shell, title: str, take: Callable[[str], Awaitable[None]]) -> None:
        """`take` refuses a code by raising `MasError`."""
        super().__init__(app)
        self._title, self._take, self._has_camera = title, take, True
        self._fault: MasError | None = None

    def opened(self) -> None:
        self.listen(document, "visibilitychange", self._visibility_changed)
        self.start(self._scan())

    def render(self) -> Markup:
        video = h("video", id="camera", autoplay=True, muted=True, playsinline=True)
        return sheet(
            self._title,
            steady(h("div.viewfinder", video, id="viewfinder", aria_hidden=True))
            if self._has_camera
            else pictures.no_camera(),
            pictures.fault(explain(self._fault))
            if self._fault
            else h("p.centred", _("Point the camera at the code on the other phone.")),
            footer=not self._has_camera and button(_("Try again"), "try_again", look="primary"),
        )

    def on_try_again(self) -> None:
        self.stop_work()
        self._has_camera, self._fault = True, None
        self.start(self._scan())

    def _visibility_changed(self, _event: Any) -> None:
        if document.hidden:
            self.stop_work()
        else:
            self.app.act("try_again", on=self)

    async def _scan(self) -> None:
        if not hasattr(dom.boot, "readCode"):
            await dom.boot.loadScanner()
        try:
            async with camera() as stream:
                video = dom.find("#camera")
                video.muted, video.srcObject = True, stream
                await self._look(video)
        except NoCamera as error:
            self._has_camera, self._fault = False, error
            return
        self.app.dismiss(self)

    async def _look(self, video: Any) -> None:
        refused = ""
        while True:
            if (text := await dom.boot.readCode(video)) and text != refused:
                try:
                    return await self._take(text)
                except MasError as error:
                    refused, self._fault = text, error
                    self.app.render()
            await asyncio.sleep(_BETWEEN_LOOKS)
