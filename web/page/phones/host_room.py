"""The host's room: the table itself, and the invitations that are open."""

import os

from mas.app.language.texts import _
from mas.app.phones.checks import tidy_name
from mas.app.phones.codes import Code, write_code
from mas.app.phones.contact import Contact
from mas.app.phones.host import Host
from mas.app.phones.invitations import read_reply, why_unreachable
from mas.app.phones.party import Party, remember_name
from mas.app.sharing.envelope import INVITATION
from mas.engine.errors import MasError
from page.phones import absence
from page.phones.camera import NoCamera, camera
from page.phones.peer import NO_NETWORK, Peer
from page.phones.room import Room, RoomScreen
from page.shell import routes
from page.shell.shell import Shell
from page.ui.markup import Content, h
from page.ui.widgets import button, icon

_CONNECTING_SECONDS = 10  # an iPhone may first ask about the local network
_OPEN_INVITATIONS = 4


class HostRoom(Room):
    session: Host
    bookmark = routes.host(None)

    def __init__(self, app: Shell, party: Party) -> None:
        super().__init__(app)
        self.session = Host(self.device, party)
        self.invitation = ""  # the latest, as a fragment
        self.fault: MasError | None = None
        self.is_stuck = False  # no invitation could be made
        self.connecting = 0
        self._invitations: dict[int, tuple[Peer, Contact]] = {}

    async def invite(self) -> None:
        """Make a new invitation. Earlier ones stay good, since a guest may be answering one."""
        try:
            peer = Peer()
            self.at_close(peer.close)
            if not (contact := await peer.contact()).addresses:
                peer.close()
                raise MasError(NO_NETWORK)
        except MasError as error:
            self.invitation, self.fault, self.is_stuck = "", error, True
            return
        if self.is_stuck:
            self.fault, self.is_stuck = None, False
        number = int.from_bytes(os.urandom(2))
        self._invitations[number] = peer, contact
        self.invitation = write_code(Code(INVITATION, self.session.party.table, number, contact))
        for old in list(self._invitations)[:-_OPEN_INVITATIONS]:
            self._invitations.pop(old)[0].close()

    async def invite_with_camera(self) -> None:
        """A browser tells all of its addresses only to a page that may use the camera."""
        try:
            async with camera():
                await self.invite()
        except NoCamera as error:
            await self.invite()
            self.fault = None if self.invitation else error

    async def take_reply(self, text: str) -> None:
        """Raises `BadCode`."""
        reply = read_reply(text, self.session.party.table, self._invitations)
        self.invitation, self.fault = "", None
        self.connecting += 1
        self.start(self._connect(*self._invitations.pop(reply.number), reply.contact))

    async def _connect(self, peer: Peer, own: Contact, guest: Contact) -> None:
        try:
            await peer.meet(guest)
            if not await peer.opens(_CONNECTING_SECONDS):
                raise why_unreachable(own, guest)
            self.session.accept(peer)
            peer.catch_up()
        except MasError as error:
            peer.close()
            self.fault = error
        self.connecting -= 1
        self.app.render()
        await self.invite()

    def rename(self, seat: int, name: str) -> None:
        place = self.session.party.places[seat]
        self.session.change(place, place.seat._replace(name=tidy_name(name)))
        if seat == 0:
            self.app.run(remember_name(self.app.saves, place.seat.name))

    def note(self) -> Content:
        sitters = self.session.sitters
        back = [at for at, each in enumerate(sitters) if each.stand_in and not each.is_missing]
        text = absence.missing_text(sitters)
        if self.session.stranger:
            text = _("Someone wants to join")
        elif back and not text:
            name = absence.players_of(sitters)[back[0]].name
            text = _("{name} can have the seat back").format(name=name)
        choose = button(_("Choose"), "open", routes.guests, look="primary")
        return text and [icon("smartphone"), h("p.question", text), choose]

    def onward(self) -> Content:
        return h(
            "div.onward",
            button([icon("smartphone"), _("Players")], "host"),
            button(_("Next game"), "start", look="primary.large"),
        )

    @property
    def cost_of_leaving(self) -> str:
        if self.session.is_playing:
            return _("The game is kept, but everyone must scan again to go on with it.")
        has_company = len(self.session.missing) < len(self.session.party.guests)
        return _("The table closes for everyone.") if has_company else ""


class HostScreen(RoomScreen):
    room: HostRoom

    @property
    def host(self) -> Host:
        return self.room.session
