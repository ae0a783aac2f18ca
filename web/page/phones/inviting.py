"""The host's two steps: show the invitation, and scan the reply."""

from typing import Any

from pyscript import document, window

from mas.app.language.texts import _
from mas.app.language.words import explain
from mas.app.seats import shown_name
from mas.engine.errors import MasError
from page.phones import absence, pictures
from page.phones.camera import offer_camera
from page.phones.host_room import HostRoom
from page.phones.pasting import Pasting
from page.phones.scanner import Scanner
from page.sharing.sending import address
from page.ui.markup import Content, h
from page.ui.widgets import button, icon


class Inviting(Pasting):
    def __init__(self, room: HostRoom) -> None:
        super().__init__(room.app)
        self._room, self._host = room, room.session

    def opened(self) -> None:
        """The phone may be on another network than when it was last asked."""
        self._renew()
        self.listen(document, "visibilitychange", self._renew)
        self.listen(window, "online", self._renew)

    @property
    def is_inviting(self) -> bool:
        host = self._host
        has_seat = host.free_seats > 0 or bool(host.missing)
        return has_seat and not host.stranger and not self._room.is_stuck

    def render(self, *, with_steps: bool) -> Content:
        """Without the steps, for someone who has done it before, the screen has the scan button."""
        room = self._room
        fault = pictures.fault(explain(room.fault)) if room.fault else None
        if self._host.stranger:
            return self._stranger()
        if room.is_stuck:
            return [
                fault,
                pictures.questions(),
                button(_("Try again"), "try_again", look="primary"),
            ]
        if not self.is_inviting:
            return h("p.centred", _("The table is full. Remove someone to invite one more."))
        link = room.invitation and address(room.invitation)
        waiting = pictures.busy(_("Connecting…") if room.connecting else _("Making a new code…"))
        show = _("Let one guest scan this with their camera.")
        return [
            fault or (with_steps and pictures.same_network()),
            with_steps and pictures.step(2, pictures.showing(), show),
            pictures.code(address(""), room.invitation) if link else h("div.join-code", waiting),
            with_steps
            and button([icon("scan-line"), _("3. Scan the guest’s reply")], "scan", look="primary"),
            pictures.questions(),
            link and pictures.to_copy(_("Or send the invitation"), link, data_invitation=link),
            pictures.to_paste(_("Or paste the reply"), data_reply_field=True),
        ]

    def _stranger(self) -> Content:
        host = self._host
        assert host.stranger and host.stranger.hello
        name, players = host.stranger.hello.seat.name, absence.players_of(host.sitters)
        seats = [host.party.places.index(place) for place in host.missing]
        title = _("{name} wants to join") if name else _("Someone wants to join")
        return h(
            "div.button-column.stranger",
            h("h2", title.format(name=shown_name(name))),
            h("p", _("This phone is new here. Whoever takes over a seat sees its cards.")),
            [
                button(_("Take over from {name}").format(name=players[at].name), "admit", str(at))
                for at in seats
            ],
            host.free_seats > 0 and button(_("A new seat, from the next deal"), "admit"),
            button(_("Don’t let in"), "refuse", look="danger"),
            role="status",
        )

    async def take(self, text: str) -> None:
        try:
            await self._room.take_reply(text)
        except MasError as error:
            self._room.fault = error

    async def on_scan(self) -> None:
        await self.app.show(Scanner(self.app, _("Scan the reply"), self._room.take_reply))

    async def on_try_again(self) -> None:
        await self._room.invite()
        if self._room.is_stuck:
            await offer_camera(self.app, self._room.invite_with_camera)

    def on_admit(self, seat: str = "") -> None:
        if stranger := self._host.stranger:
            self._host.admit(stranger, self._host.party.places[int(seat)] if seat else None)

    def on_refuse(self) -> None:
        if stranger := self._host.stranger:
            self._host.dismiss(stranger, "refused")

    def _renew(self, _event: Any = None) -> None:
        if not document.hidden:
            self._room.start(self._room.invite())
