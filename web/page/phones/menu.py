"""The menu at a table of phones. Nothing in it shares the deck or takes a move back."""

from mas.app.language.texts import _
from mas.app.phones.host import Host
from page.phones.room import RoomScreen
from page.play.menu import Menu
from page.shell import routes
from page.ui.markup import Content
from page.ui.widgets import icon, row


class PhonesMenu(RoomScreen, Menu):
    def game_rows(self) -> Content:
        title, detail = _("Phones at the table"), _("Invite, or let someone else play a seat")
        is_host = isinstance(self.room.session, Host)
        return is_host and row(icon("smartphone"), title, "guests", detail=detail)

    def leaving_row(self) -> Content:
        return row(icon("log-out"), _("Leave the table"), "leave")

    async def on_guests(self) -> None:
        self.app.dismiss(self)
        await self.app.open(routes.guests)
