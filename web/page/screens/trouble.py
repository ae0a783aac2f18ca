"""An error that nobody foresaw: stay calm, keep the game, and offer a report."""

import json
import sys
import traceback

import js

from mas.app.texts import _
from page import dom
from page.markup import Markup, h
from page.screen import Dialog
from page.widgets import button, icon, sheet


class Trouble(Dialog):
    async def load(self, error: Exception) -> None:
        trace = "".join(traceback.format_exception(error))
        js.console.error(trace)
        match = getattr(self.app.screen, "match", None)
        # The record has no names in it.
        record = json.dumps(match.game.to_record()) if match else ""
        self._report = "\n".join([trace, f"Python {sys.version}", js.navigator.userAgent, record])
        await self.app.library.leave_game()  # or it might fail again at every start
        await self.app.open("home")

    def render(self) -> Markup:
        return sheet(
            _("Something went wrong"),
            h("p", _("That was our fault, not yours. Your game is saved as of its last move.")),
            h(
                "p.detail",
                _("To report the fault, copy this text. It holds the game but no names."),
            ),
            h("textarea", self._report, id="report", readonly=True, rows=4, aria_label=_("Report")),
            footer=[
                button([icon("copy"), _("Copy")], "copy"),
                button(_("OK"), "back", look="primary"),
            ],
        )

    async def on_copy(self) -> None:
        if await dom.copy_text(self._report):
            self.app.toast(_("Copied"))
        else:
            dom.find("#report").select()


SCREEN = Trouble
