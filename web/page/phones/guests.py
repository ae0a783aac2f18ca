"""In mid-game, the host decides about a missing guest's seat, or lets them scan again."""

from typing import Any

from mas.app.language.texts import _
from mas.app.phones.messages import Sitter
from mas.app.seats import Player
from page.phones import absence
from page.phones.host_room import HostScreen
from page.phones.inviting import Inviting
from page.shell.screen import Dialog
from page.ui.markup import Content, Markup, h
from page.ui.widgets import avatar, button, icon, sheet


class Guests(HostScreen, Dialog):
    async def load(self, argument: None) -> None:
        await super().load(argument)
        self._inviting = self.add(Inviting(self.room))
        # Whoever is missing or replaced is what the dialog was opened for.
        self._wanted = self._seats_in_question()

    def render(self) -> Markup:
        host = self.host
        players, sitters = absence.players_of(host.sitters), host.sitters
        guests = [at for at, place in enumerate(host.party.places) if place.key]
        shown = [] if host.stranger else self._seats_in_question() or guests
        is_waiting = bool(absence.missing_text(sitters))
        return sheet(
            _("Phones at the table"),
            [_guest(players[at], sitters[at]) for at in shown],
            not host.stranger
            and h("h3", _("Or let them scan again") if host.missing else _("Invite one more")),
            h("div.join-steps", self._inviting.render(with_steps=False)),
            footer=[
                button(_("Wait") if is_waiting else _("Done"), "back"),
                self._inviting.is_inviting and button(_("Scan the reply"), "scan", look="primary"),
            ],
        )

    def on_let_play(self, choice: str) -> None:
        seat, _colon, who = choice.partition(":")
        stand_in: Any = who
        self.host.let_play(self.host.party.places[int(seat)], stand_in)
        if not absence.missing_text(self.host.sitters):
            self.app.dismiss(self)

    def _seats_in_question(self) -> list[int]:
        return [at for at, one in enumerate(self.host.sitters) if one.is_missing or one.stand_in]

    def room_changed(self) -> None:
        if self._wanted and not self._seats_in_question() and not self.host.stranger:
            self.app.dismiss(self)


def _guest(player: Player, sitter: Sitter) -> Content:
    options = {
        "": not sitter.is_missing and [icon("undo-2"), _("Give the seat back")],
        "host": [icon("smartphone"), _("Play on this phone")],
        "bot": [icon("bot"), _("Put in a bot")],
    }
    return h(
        "div.guest",
        avatar(player),
        h("p", h("b", player.name), " ", h("span.detail", absence.status(sitter))),
        h(
            "div.button-row",
            [
                button(label, "let_play", f"{player.seat}:{who}")
                for who, label in options.items()
                if label and who != sitter.stand_in
            ],
        ),
    )
