"""The start screen: the game, the seats, and one tap to play."""

from typing import Any

from mas.app import progress
from mas.app.seats import LEVELS, cast
from mas.app.series import Series
from mas.app.settings import Settings
from mas.app.texts import N_, _
from mas.app.words import VARIANT_NAMES, rules_changed
from page.markup import Content, Markup, h
from page.screen import Screen
from page.widgets import avatar, button, choices, icon, icon_button, row

_ABOUT = {
    "mas": N_("Matching, runs and skiten"),
    "mjolnarmatte": N_("Duels, one card at a time"),
    "skitgubbe": N_("Duels, and trump when you like"),
}


class Home(Screen):
    is_home = True

    async def load(self, argument: Any) -> None:
        from page.notices import load_notices  # the build renders this module with no browser

        self._series = await self.app.library.series()
        self._unfinished = list(await self.app.library.store.items("games"))
        has_games = bool(self._series or self._unfinished)
        self._is_newcomer = not (has_games or await progress.done(self.app.library, "lessons"))
        await load_notices(self.app, has_games=has_games)

    def render(self) -> Markup:
        from page.notices import notices

        return start_screen(
            self.app.settings,
            series=self._series,
            unfinished=self._unfinished,
            offer=self._is_newcomer and offer_of_lessons(),
            status=notices(self.app),
        )

    def on_variant(self, variant: str) -> None:
        self.app.change_settings(lambda old: old._replace(variant=variant))

    async def on_dismiss(self, name: str) -> None:
        from page.notices import dismiss_notice

        await dismiss_notice(self.app, name)

    async def on_decline_lessons(self) -> None:
        self._is_newcomer = False
        await progress.add(self.app.library, "lessons", "declined")


def start_screen(
    settings: Settings,
    *,
    offer: Content,
    status: Content,
    series: Series | None = None,
    unfinished: list[str] | None = None,
) -> Markup:
    tally = series.tally if series and series.seats == settings.seated else None
    return h(
        "main.home",
        h(
            "div.home-head",
            icon_button(icon("book-open"), _("Rules"), "open", "rules"),
            h("h1", h("span.logo", role="img", aria_label="Mas"), tabindex=-1),
            icon_button(icon("settings"), _("Settings"), "open", "settings"),
            h("p.tagline", _("The Swedish card game with no winner, only a loser")),
            offer,
        ),
        h(
            "div.panel.setup",
            choices(_("Game"), VARIANT_NAMES, settings.variant, "variant"),
            _seats(settings, tally),
            _rules_row(settings),
        ),
        h("div.home-play", _resume(unfinished or []), _play(bool(unfinished))),
        h(
            "nav.tiles",
            _tile(icon("graduation-cap"), _("Learn"), "lessons"),
            _tile(icon("calendar-days"), _("Today’s deal"), "daily"),
            _tile(icon("puzzle"), _("Puzzles"), "puzzles"),
            _tile(icon("chart-line"), _("Statistics"), "statistics"),
        ),
        h("div.home-status", status),
    )


def offer_of_lessons() -> Markup:
    label = [h("b", _("New to Mas?")), " ", _("Learn it in five minutes")]
    return h(
        "div.offer",
        button([icon("graduation-cap"), h("span", label)], "open", "lessons"),
        icon_button(icon("x"), _("No thanks"), "decline_lessons"),
    )


def _seats(settings: Settings, tally: tuple[int, ...] | None) -> Markup:
    seats = []
    for player in cast(settings.seated):
        times = tally[player.seat] if tally else 0
        seats.append(
            h(
                "span.home-seat",
                avatar(player),
                h("span.name", player.name),
                h("span.detail", _(LEVELS[player.level]) if player.level else _("Person")),
                times > 0 and h("span.times-mas", _("{count}× mas").format(count=times)),
            )
        )
    return h(
        "button.home-seats",
        h("span.unseen", _("Change the players")),
        seats,
        h("span.edit", icon("pencil")),
        type="button",
        data_action="open",
        data_value="players",
    )


def _rules_row(settings: Settings) -> Markup:
    detail = rules_changed(settings.rules) or _(_ABOUT[settings.variant])
    return row(icon("scroll-text"), _("House rules"), "open", "house_rules", detail=detail)


def _resume(unfinished: list[str]) -> Content:
    if not unfinished:
        return None
    if len(unfinished) == 1:
        return button(_("Continue"), "open", f"table:{unfinished[0]}", look="primary.large")
    label = _("Continue ({count})").format(count=len(unfinished))
    return button(label, "open", "unfinished", look="primary.large")


def _play(beside_resume: bool) -> Markup:
    if beside_resume:
        return button(_("New game"), "start", look="large")
    return button([icon("play"), _("Play")], "start", look="primary.large")


def _tile(symbol: Markup, label: str, screen: str) -> Markup:
    return h("button.tile", symbol, label, type="button", data_action="open", data_value=screen)


SCREEN = Home
