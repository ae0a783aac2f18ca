"""Where the host invites guests and deals."""

from mas.app.language.texts import _
from mas.app.phones.checks import MAX_GUEST_NAME
from mas.app.phones.party import own_seat, party_for, party_of
from mas.app.play.match import Match
from page.phones import absence
from page.phones.host_room import HostRoom, HostScreen
from page.phones.inviting import Inviting
from page.shell import routes
from page.ui.markup import Markup, h
from page.ui.widgets import avatar, button, control, icon, name_field, page_head


class Lobby(HostScreen):
    async def load(self, game: Match | None) -> None:
        app = self.app
        if game:
            room = HostRoom(app, await party_of(app.saves, game))
            await room.session.play(game)
            room.open()
            raise routes.Instead(room.table_route())
        if not isinstance(app.kept, HostRoom):
            seat = await own_seat(app.saves, app.settings)
            HostRoom(app, await party_for(app.saves, seat)).open()
        await super().load(game)
        self._inviting, self._there = self.add(Inviting(self.room)), self._guests_there()

    def render(self) -> Markup:
        host = self.host
        players = absence.players_of(host.sitters)
        seats = [
            h("span.missing" if sitter.is_missing else "span", avatar(player))
            for player, sitter in zip(players, host.sitters, strict=True)
        ]
        change = h("span.name", icon("pencil"), " ", _("Players and game"))
        text = absence.missing_text(host.sitters)
        if host.free_seats < 0:
            text = _("Too many players for this game. Remove someone, or change the game.")
        return h(
            "main.joining",
            page_head(_("Invite other phones")),
            h("div.panel.join-steps", self._inviting.render(with_steps=True)),
            h(
                "div.lobby-foot",
                text and h("p.detail", text, role="status"),
                not host.party.seats[0].name and name_field("", _("Your name"), MAX_GUEST_NAME),
                control(".lobby-seats", [seats, change], "open", routes.seating),
                button(_("Deal"), "deal", look="primary.large", disabled=not host.can_deal),
            ),
        )

    def on_rename(self, name: str) -> None:
        self.room.rename(0, name)

    async def on_deal(self) -> None:
        await self.host.deal()

    def _guests_there(self) -> list[object]:
        return [place for place in self.host.party.guests if place not in self.host.missing]

    def room_changed(self) -> None:
        before, self._there = self._there, self._guests_there()
        players = absence.players_of(self.host.sitters)
        for place, player in zip(self.host.party.places, players, strict=True):
            if place in self._there and place not in before:
                self.app.toast(_("{name} has joined").format(name=player.name))
