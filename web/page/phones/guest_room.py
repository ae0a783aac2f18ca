"""A guest's room: one connection to the host."""

from mas.app.language.texts import N_, _
from mas.app.phones.guest import Guest
from mas.app.phones.messages import Farewell, Hello
from page.phones import absence
from page.phones.peer import Peer
from page.phones.room import Room
from page.shell import routes
from page.shell.shell import Shell
from page.ui.markup import Content, h
from page.ui.widgets import button, icon

_FAREWELLS: dict[Farewell, str] = {
    "full": N_("The table is full. Ask the host to make room, and scan again."),
    "refused": N_("The host didn’t let this phone in. Ask, and scan again."),
    "removed": N_("The host has taken you off the table. Scan again to come back."),
    "replaced": N_("Your seat is played on another phone or tab now. Scan again to play here."),
    "closed": N_("The host has left the table. Scan again when it is open."),
    "fault": N_("The phones misunderstood each other. Update Mas on both, and scan again."),
}
_STAND_INS = {
    "bot": N_("A bot plays for you. The host can give you the seat back."),
    "host": N_("You play on the host’s phone. The host can give you the seat back."),
}


class GuestRoom(Room):
    session: Guest
    bookmark = routes.join(None)

    def __init__(self, app: Shell, peer: Peer, hello: Hello) -> None:
        super().__init__(app)
        self.session = Guest(self.device, peer, hello)

    @property
    def trouble(self) -> str:
        """Why there is no contact, if there is none."""
        if self.session.farewell:
            return _(_FAREWELLS[self.session.farewell])
        if self.session.is_in_touch:
            return ""
        return _("No contact with the host. Wait a moment, or scan again.")

    def note(self) -> Content:
        roster = self.session.roster
        if self.trouble:
            return [icon("wifi-off"), h("p.question", self.trouble), scan_again("primary")]
        stand_in = roster and roster.sitters[roster.you].stand_in
        text = _(_STAND_INS[stand_in]) if stand_in else absence.missing_text(self.session.sitters)
        return text and [icon("smartphone"), h("p", text)]

    def onward(self) -> Content:
        return h(
            "div.onward",
            h("p", self.trouble or _("The host deals the next game."), role="status"),
            bool(self.trouble) and scan_again("primary"),
        )

    @property
    def cost_of_leaving(self) -> str:
        return "" if self.trouble else _("Your seat is kept. Scan again to come back.")


def scan_again(look: str) -> Content:
    return button(_("Scan again"), "open", routes.join(None), look=look)
