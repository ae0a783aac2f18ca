"""Between games, the host chooses the game and who sits at it besides the guests."""

from mas.app.language.texts import _
from mas.app.language.words import VARIANT_NAMES, rules_changed
from mas.app.phones.checks import MAX_GUEST_NAME
from mas.app.phones.messages import Sitter
from mas.app.phones.party import Place
from mas.app.play.match import Match
from mas.app.seats import Player, Seat, another_bot, bot_seat
from page.phones import absence
from page.phones.host_room import HostScreen
from page.setup.players import bot_options, remove_button
from page.shell import routes
from page.shell.screen import Dialog
from page.ui.markup import Content, Markup, h
from page.ui.widgets import avatar, button, choices, icon, name_field, row, sheet


class Seating(HostScreen, Dialog):
    def render(self) -> Markup:
        host, settings = self.host, self.app.settings
        rows = map(self._seat, host.party.places, host.sitters, absence.players_of(host.sitters))
        rules = settings._replace(seats=host.party.seats).rules
        return sheet(
            _("Players and game"),
            h("ol.seat-list", rows),
            host.free_seats > 0
            and h(
                "div.button-row",
                button([icon("user-round-plus"), _("Share this phone")], "add_person"),
                button([icon("bot"), _("Add a bot")], "add_bot"),
            ),
            choices(_("Game"), VARIANT_NAMES, settings.variant, "variant"),
            row(icon("scroll-text"), _("House rules"), "house_rules", detail=rules_changed(rules)),
            footer=button(_("Done"), "back", look="primary"),
        )

    def _seat(self, place: Place, sitter: Sitter, player: Player) -> Content:
        index, name = str(player.seat), h("span.name", player.name)
        label = _("Seat {number}").format(number=player.seat + 1)
        if place.key:
            middle = [name, h("span.detail", absence.status(sitter) or _("Own phone"))]
        elif place.seat.is_person:
            field = name_field(place.seat.name, _("Name"), MAX_GUEST_NAME, data_value=index)
            middle = [field, h("span.detail", _("This phone"))]
        else:
            levels = bot_options(self.host.party.seats, player)
            select = h("select", levels, aria_label=label, data_action="level", data_value=index)
            middle = [name, select]
        return h("li", avatar(player), middle, remove_button(player, disabled=player.seat == 0))

    def _place(self, index: str) -> Place:
        return self.host.party.places[int(index)]

    def on_rename(self, index: str, name: str) -> None:
        self.room.rename(int(index), name)

    def on_level(self, index: str, level: str) -> None:
        self.host.change(self._place(index), bot_seat(level))

    def on_remove(self, index: str) -> None:
        self.host.remove(self._place(index))

    def on_add_person(self) -> None:
        self.host.add(Seat())

    def on_add_bot(self) -> None:
        self.host.add(another_bot(self.host.party.seats, self.app.settings.bot_level))

    async def on_house_rules(self) -> None:
        """The dialog tells from a game at this table which rules are in force with these seats."""
        table = self.app.settings._replace(seats=self.host.party.seats)
        await self.app.open(routes.house_rules(Match.deal(table) if table.seats[1:] else None))
