"""The menu at a table of phones. Nothing in it shares the deck or takes a move back."""

from typing import Any

from mas.app.language.texts import _
from page.phones import routes as own_routes
from page.play.menu import Menu
from page.ui.markup import Content
from page.ui.widgets import icon, row


class PhonesMenu(Menu):
    async def load(self, argument: Any) -> None:
        self._room, frame = argument
        await super().load(frame)

    def game_rows(self) -> Content:
        rows: Content = self._room.menu_row()
        return rows

    def leaving_row(self) -> Content:
        return row(icon("log-out"), _("Leave the table"), "leave")

    async def on_guests(self) -> None:
        await self.app.on_back()
        await self.app.open(own_routes.guests(self._room))
