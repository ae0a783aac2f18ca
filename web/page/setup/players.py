"""Who plays: each seat is a named person or a bot."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from mas.app.ladder.villagers import ABOUT
from mas.app.language.texts import N_, _
from mas.app.language.words import VARIANT_NAMES
from mas.app.people import person_named
from mas.app.play.narration import said_of
from mas.app.seats import MAX_NAME, Player, Seat, another_bot, bot_seat, cast, with_faces
from mas.app.settings import Settings
from mas.bots.ladder import RUNGS
from mas.engine.rules import MIN_SEATS
from page.setup import face_picker
from page.shell.question import ask
from page.shell.screen import Dialog
from page.ui.markup import Content, Markup, h
from page.ui.widgets import button, icon, icon_button, name_field, named, row, sheet, switch

if TYPE_CHECKING:
    from page.setup.renaming import Renaming


class Players(Dialog):
    _renaming: "Renaming | None" = None
    _choosing: int | None = None  # the seat whose face is being chosen

    async def read(self) -> None:
        self._tallies = await self.app.saves.tallies()

    @property
    def _seats(self) -> list[Seat]:
        return with_faces(self.app.settings.seats)

    def render(self) -> Markup:
        settings, seats = self.app.settings, self._seats
        most = settings.rules.max_seats
        people = sum(seat.is_person for seat in seats)
        uncovered = _("No cover between turns. For children and teaching.")
        limit = _("{game} is for 2 to {most} players.")
        return sheet(
            _("Players"),
            h("ol.seat-list", [self._seat(player, people) for player in cast(seats)]),
            self._renaming.render() if self._renaming else None,
            h("datalist", [h("option", value=name) for name in settings.names], id="known-names"),
            h(
                "div.button-row",
                button([icon("user-round-plus"), _("Add a person")], "add_person"),
                button([icon("bot"), _("Add a bot")], "add_bot"),
            )
            if len(seats) < most
            else h("p.detail", limit.format(game=VARIANT_NAMES[settings.variant], most=most)),
            people > 1 and switch(_("Open hands"), settings.open_hands, "open_hands", uncovered),
            self._tally_row(),
            footer=button(_("Done"), "back", look="primary"),
        )

    def _tally_row(self) -> Content:
        series = self._tallies.series(self.app.settings.seated)
        if not (series and any(series.tally)):
            return None
        return row(icon("rotate-ccw"), _("Reset the tally"), "reset_tally")

    def _seat(self, player: Player, people: int) -> Content:
        index, seats = player.seat, self._seats
        number = _("Seat {number}").format(number=index + 1)
        last_person = player.level is None and people == 1
        who = named(player)
        if not player.level:
            more = {"aria_label": f"{number}: {_('Name')}", "list": "known-names"}
            who = [
                face_picker.portrait_button(player, is_open=self._choosing == index),
                name_field(seats[index].name, _("Name"), MAX_NAME, data_value=index, **more),
            ]
        return h(
            "li",
            who,
            h(
                "select",
                h("option", _("Person"), value="", selected=not player.level),
                h("optgroup", bot_options(seats, player), label=_("Bot")),
                disabled=last_person,
                aria_label=number,
                data_action="level",
                data_value=index,
            ),
            remove_button(player, disabled=last_person or len(seats) <= MIN_SEATS),
            self._choosing == index and face_picker.faces(player),
            player.level
            and h("p.detail.about", h("b", player.strength, ". "), _(ABOUT[player.level])),
            index not in self.app.settings.playing
            and h("p.detail.sits-out", _("Sits out: this game has fewer seats.")),
        )

    def on_rename(self, index: str, name: str) -> None:
        at, before = int(index), self.app.settings
        self._replace(at, before.seats[at]._replace(name=" ".join(name.split())[:MAX_NAME]))
        self.app.run(self._follow_name(at, before, self.app.settings))

    async def _follow_name(self, at: int, before: Settings, after: Settings) -> None:
        from page.setup.renaming import Renaming

        saves, was, name = self.app.saves, before.seats[at].name, after.seats[at].name
        if not was:  # whoever sat there has only said who they are
            await saves.change_tallies(lambda old: old.carry_over(before.seated, after.seated))
        if name and person_named(name) != person_named(was):
            self._renaming = await Renaming.offered(saves, before.seats, at, name)
        await self.app.storage_changed()

    async def on_move_games(self) -> None:
        renaming, self._renaming = self._renaming, None
        if renaming:
            await renaming.accept(self.app.saves)
            await self.app.storage_changed()
            self.app.toast(_("The games have been moved"))

    def on_keep_apart(self) -> None:
        self._renaming = None

    async def on_reset_tally(self) -> None:
        async def reset() -> None:
            seats = self.app.settings.seated
            await self.app.saves.change_tallies(lambda old: old.reset(seats))
            await self.app.storage_changed()

        text = _("Everyone at this table starts from zero. The statistics stay.")
        await ask(self.app, _("Reset the tally?"), text, _("Reset"), reset)

    def on_choose_face(self, index: str) -> None:
        self._choosing = None if self._choosing == int(index) else int(index)

    def on_face(self, face: str = "") -> None:
        if (at := self._choosing) is not None:
            self._replace(at, self._seats[at]._replace(face=int(face) if face else None))

    def on_level(self, index: str, level: str) -> None:
        self._replace(int(index), bot_seat(level) if level else Seat())

    def on_remove(self, index: str) -> None:
        self._replace(int(index))

    def on_add_person(self) -> None:
        self._replace(len(self._seats), Seat())

    def on_add_bot(self) -> None:
        self._replace(len(self._seats), another_bot(self._seats, self.app.settings.bot_level))

    def _replace(self, index: int, *new: Seat) -> None:
        seats = self._seats
        seats[index : index + 1] = new
        self._renaming = self._choosing = None
        self.app.change_settings(lambda old: old.with_seats(seats))


def remove_button(player: Player, *, disabled: bool) -> Markup:
    label = said_of(player, N_("Remove {name}"), N_("Remove yourself"))
    return icon_button(icon("x"), label, "remove", player.seat, disabled=disabled)


def bot_options(seats: Sequence[Seat], player: Player) -> Content:
    """The ten, for a seat's menu. Nobody sits in two seats."""
    seated = {seat.face for seat in seats} - {player.face}
    return [
        h(
            "option",
            f"{face + 1}. {rung.name}",
            value=rung.level,
            selected=face == player.face,
            disabled=face in seated,
        )
        for face, rung in enumerate(RUNGS)
    ]
