"""A guest who has joined, until the cards are dealt."""

from mas.app.language.texts import _
from page.phones import absence, pictures
from page.phones.guest_room import GuestRoom, scan_again
from page.phones.room import RoomScreen
from page.ui.markup import Content, Markup, h
from page.ui.widgets import named, page_head


class Waiting(RoomScreen):
    room: GuestRoom

    def render(self) -> Markup:
        return h(
            "main.joining", page_head(_("Join a table")), h("div.panel.join-steps", self._state())
        )

    def _state(self) -> Content:
        room, roster = self.room, self.room.session.roster
        if room.trouble:
            return [pictures.fault(room.trouble), scan_again("primary.large")]
        if roster is None:
            return pictures.busy(_("Waiting for the host to let you in…"))
        details = [absence.status(sitter) for sitter in roster.sitters]
        details[roster.you] = _("You")
        players = absence.players_of(roster.sitters)
        seats = [h("li", named(one), h("span.detail", details[one.seat])) for one in players]
        return [
            h("h2.centred", _("You have a seat")),
            h("ol.lineup", seats, data_joined=True),
            pictures.busy(_("Waiting for the host to deal…")),
        ]
