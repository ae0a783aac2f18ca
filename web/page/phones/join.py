"""A guest's two steps: take the invitation, and show the reply."""

import importlib

from mas.app.language.texts import _
from mas.app.language.words import explain
from mas.app.phones.checks import MAX_GUEST_NAME, tidy_name
from mas.app.phones.codes import Code, read_code, write_code
from mas.app.phones.contact import Contact
from mas.app.phones.invitations import UNREACHABLE
from mas.app.phones.messages import Hello
from mas.app.phones.party import key_for, own_seat, remember_name
from mas.app.sharing.envelope import INVITATION, REPLY
from mas.engine.errors import MasError
from page.browser import dom
from page.phones import pictures
from page.phones.camera import NoCamera, camera, offer_camera
from page.phones.guest_room import GuestRoom
from page.phones.pasting import Pasting
from page.phones.peer import NO_NETWORK, Peer
from page.phones.scanner import Scanner
from page.shell import routes
from page.shell.screen import Screen
from page.ui.markup import Content, Markup, h
from page.ui.widgets import button, icon, name_field, page_head


class Join(Pasting, Screen):
    bookmark = routes.join(None)

    async def load(self, link: str | None) -> None:
        self._seat = await own_seat(self.app.saves, self.app.settings)
        self._invitation: Code | None = None
        self._fault: MasError | None = None
        self._peer: Peer | None = None  # until it is open
        self._reply = ""
        try:
            self._invitation = read_code(link, INVITATION) if link else None
        except MasError as error:
            self._fault = error

    def opened(self) -> None:
        self.at_close(dom.WakeLock().release)
        self.at_close(self._hang_up)

    def render(self) -> Markup:
        return h(
            "main.joining",
            page_head(_("Join a table")),
            h(
                "div.panel.join-steps",
                pictures.fault(explain(self._fault)) if self._fault else None,
                self._replying() if self._reply else self._beginning(),
            ),
        )

    def _beginning(self) -> Content:
        name = name_field(self._seat.name, _("Your name"), MAX_GUEST_NAME, id="own-name")
        if self._invitation:
            return [
                h("p.centred", _("You are invited to play Mas on your own phone.")),
                pictures.same_network(),
                pictures.step(2, pictures.showing(), _("Tap Join, and show the host your code.")),
                pictures.questions(),
                name,
                button(_("Join"), "join", look="primary.large"),
            ]
        return [
            pictures.same_network(),
            pictures.step(2, pictures.scanning(), _("Scan the invitation on the host’s phone.")),
            pictures.step(3, pictures.showing(), _("Show the host the code that you get.")),
            pictures.questions(),
            name,
            button([icon("scan-line"), _("Scan")], "scan", look="primary.large"),
            pictures.to_paste(_("Or paste the invitation")),
        ]

    def _replying(self) -> Content:
        return [
            pictures.step(0, pictures.showing(), _("Now let the host scan this code.")),
            pictures.code("", self._reply),
            h("p.detail.centred", _("If nothing happens then, the host’s phone says why.")),
            button(_("Scan again"), "scan"),
            pictures.to_copy(_("Or send the reply"), self._reply, data_reply=self._reply),
        ]

    def on_rename(self, name: str) -> None:
        self._seat = self._seat._replace(name=tidy_name(name))
        self.app.run(remember_name(self.app.saves, self._seat.name))

    async def on_scan(self) -> None:
        await self.app.show(Scanner(self.app, _("Scan the invitation"), self._scanned))

    async def on_join(self) -> None:
        await self.take("")

    async def take(self, text: str) -> None:
        """Reply to the invitation in a text, or else to the one that the screen opened with."""
        try:
            invitation = (not text and self._invitation) or read_code(text, INVITATION)
            contact = await self._answer(invitation)
        except MasError as error:
            self._fault = error
            return
        # One of the two should have a real address, and only the camera unlocks those.
        if contact.is_hidden and (invitation.contact.is_hidden or not contact.addresses):
            await offer_camera(self.app, lambda: self._answer_with_camera(invitation))

    async def _scanned(self, text: str) -> None:
        await self._answer(read_code(text, INVITATION))

    async def _answer_with_camera(self, invitation: Code) -> None:
        try:
            async with camera():
                await self._answer(invitation)
        except NoCamera as error:
            self._fault = None if self._reply else error

    async def _answer(self, invitation: Code) -> Contact:
        hello = Hello(await key_for(self.app.saves, invitation.table), self._seat)
        self._hang_up()
        peer = self._peer = Peer()
        await peer.meet(invitation.contact)
        contact = await peer.contact()
        self._fault = None if contact.addresses else MasError(NO_NETWORK)
        if contact.addresses:
            self._reply = write_code(invitation._replace(role=REPLY, contact=contact))
            self.start(self._enter(peer, hello))
        return contact

    async def _enter(self, peer: Peer, hello: Hello) -> None:
        await dom.breathe()
        importlib.import_module("page.phones.table")  # while the host is still scanning
        if await peer.opens():
            self._peer = None
            GuestRoom(self.app, peer, hello).open()
            self.app.run(self.app.open(routes.waiting))
            peer.catch_up()
        elif peer is self._peer:
            self._reply, self._invitation = "", None
            self._fault = MasError(UNREACHABLE[None])

    def _hang_up(self) -> None:
        peer, self._peer, self._reply = self._peer, None, ""
        if peer:
            peer.close()
