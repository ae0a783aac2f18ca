"""Who plays: each seat is a named person or a bot."""

from mas.app.language.texts import _
from mas.app.language.words import VARIANT_NAMES
from mas.app.seats import LEVELS, MAX_NAME, Player, Seat, cast
from mas.engine.rules import MIN_SEATS
from page.shell.screen import Dialog
from page.ui.markup import Content, Markup, h
from page.ui.widgets import avatar, button, icon, icon_button, sheet, switch


class Players(Dialog):
    @property
    def _seats(self) -> list[Seat]:
        return list(self.app.settings.seated)

    def render(self) -> Markup:
        settings, seats = self.app.settings, self._seats
        most = settings.rules.max_seats
        people = sum(seat.is_person for seat in seats)
        limit = _("{game} is for 2 to {most} players.")
        return sheet(
            _("Players"),
            h("ol.seat-list", [self._seat(player, people) for player in cast(seats)]),
            h("datalist", [h("option", value=name) for name in settings.names], id="known-names"),
            h(
                "div.button-row",
                button([icon("user-round-plus"), _("Add a person")], "add_person"),
                button([icon("bot"), _("Add a bot")], "add_bot"),
            )
            if len(seats) < most
            else h("p.detail", limit.format(game=VARIANT_NAMES[settings.variant], most=most)),
            people > 1 and self._ways_to_pass_less(),
            footer=button(_("Done"), "back", look="primary"),
        )

    def _ways_to_pass_less(self) -> Content:
        settings = self.app.settings
        return [
            switch(
                _("Open hands"),
                settings.open_hands,
                "open_hands",
                "",
                detail=_("No cover between turns. For children and teaching."),
            ),
            switch(
                _("Play forced moves for me"),
                settings.play_forced,
                "play_forced",
                "",
                detail=_("When there is no choice. Between people, this saves passing the phone."),
            ),
        ]

    def _seat(self, player: Player, people: int) -> Content:
        index, seats = player.seat, self._seats
        number = _("Seat {number}").format(number=index + 1)
        last_person = player.level is None and people == 1
        levels = [
            h("option", _(name), value=level, selected=level == player.level)
            for level, name in LEVELS.items()
        ]
        return h(
            "li",
            avatar(player),
            h("span.name", player.name, " ", h("span.detail", _("Bot")))
            if player.level
            else h(
                "input",
                type="text",
                value=seats[index].name,
                placeholder=_("Name"),
                maxlength=MAX_NAME,
                list="known-names",
                dir="auto",
                autocomplete="off",
                enterkeyhint="done",
                aria_label=f"{number}: {_('Name')}",
                data_action="rename",
                data_value=index,
            ),
            h(
                "select",
                h("option", _("Person"), value="", selected=not player.level),
                h("optgroup", levels, label=_("Bot")),
                disabled=last_person,
                aria_label=number,
                data_action="level",
                data_value=index,
            ),
            icon_button(
                icon("x"),
                _("Remove yourself")
                if player.is_you
                else _("Remove {name}").format(name=player.name),
                "remove",
                index,
                disabled=last_person or len(seats) <= MIN_SEATS,
            ),
        )

    def on_rename(self, index: str, name: str) -> None:
        self._replace(int(index), Seat(" ".join(name.split())[:MAX_NAME]))

    def on_level(self, index: str, level: str) -> None:
        self._replace(int(index), Seat(level=level or None))

    def on_remove(self, index: str) -> None:
        self._replace(int(index))

    def on_add_person(self) -> None:
        self._replace(len(self._seats), Seat())

    def on_add_bot(self) -> None:
        self._replace(len(self._seats), Seat(level=self.app.settings.bot_level))

    def on_open_hands(self) -> None:
        wanted = not self.app.settings.open_hands
        self.app.change_settings(lambda old: old._replace(open_hands=wanted))

    def on_play_forced(self) -> None:
        wanted = not self.app.settings.play_forced
        self.app.change_settings(lambda old: old._replace(play_forced=wanted))

    def _replace(self, index: int, *new: Seat) -> None:
        seats = self._seats
        seats[index : index + 1] = new
        self.app.change_settings(lambda old: old.with_seats(seats))
