"""An error that nobody foresaw: stay calm, keep the game, and offer a report."""

import json
import sys
import traceback
from contextlib import suppress

from pyscript import window

from mas.app import documents
from mas.app.language.texts import _
from page.browser import dom, files
from page.shell import routes
from page.shell.message import Failure
from page.ui.markup import Markup, h
from page.ui.widgets import button, icon, sheet


class Trouble(Failure):
    async def load(self, error: Exception) -> None:
        trace = "".join(traceback.format_exception(error))
        window.console.error(trace)
        self._report = [trace, f"Python {sys.version}", window.navigator.userAgent]
        # Whatever failed may fail again here, and this dialog must open all the same.
        with suppress(Exception):
            self.game_id = self.game_id or await self.app.saves.open_game_id()
            self._report.append(json.dumps(await self._record()))
        with suppress(Exception):
            await self.app.saves.leave_game()  # or it might fail again at every start
            self.app.keep(None)
            await self.app.open(routes.home)

    async def _record(self) -> object:
        """A record has no names in it. It has every hand, so it is copied but never shown."""
        if match := self.app.screen.playing:
            return match.game.to_record()
        text = self.game_id and (await self.app.saves.unfinished()).get(self.game_id)
        return documents.load(text)["record"] if text else None

    def render(self) -> Markup:
        return sheet(
            _("Something went wrong"),
            h("p", _("That was our fault, not yours. Your game is saved as of its last move.")),
            h(
                "p.detail",
                _("To report the fault, copy the report. It holds the game but no names."),
            ),
            self.game_button(),
            footer=[
                button([icon("copy"), _("Copy report")], "copy"),
                button(_("OK"), "back", look="primary"),
            ],
        )

    async def on_copy(self) -> None:
        report = "\n".join(self._report)
        if await dom.copy_text(report):
            self.app.toast(_("Copied"))
        else:
            files.download("mas-report.txt", report, "text/plain")
