"""The start screen as HTML. The build renders it too, so it needs no browser."""

from collections.abc import Collection, Iterator
from datetime import date

from mas.app.language.texts import N_, _, ngettext
from mas.app.language.words import VARIANT_NAMES, rules_changed
from mas.app.play.series import Series
from mas.app.seats import Player, cast
from mas.app.settings import Settings
from mas.app.storage.streak import days_in_a_row
from page.ladder.teaser import teaser
from page.shell import routes
from page.ui.markup import Content, Markup, h
from page.ui.widgets import button, choices, control, icon, icon_button, named, row

_ABOUT = {
    "mas": N_("Matching, runs and skiten"),
    "mjolnarmatte": N_("Duels, one card at a time"),
    "skitgubbe": N_("Duels, and trump when you like"),
}


def start_screen(
    settings: Settings,
    *,
    offer: Content,
    status: Content,
    daily: Content = None,
    series: Series | None = None,
    unfinished: list[str] | None = None,
    beaten: Collection[str] = (),
) -> Markup:
    return h(
        "main.home",
        h(
            "div.home-head",
            icon_button(icon("book-open"), _("Rules"), "open", routes.rules(None)),
            h("h1", h("span.logo", role="img", aria_label="Mas"), tabindex=-1),
            icon_button(icon("settings"), _("Settings"), "open", routes.settings),
            h("p.tagline", _("The Swedish card game with no winner, only a loser")),
            offer,
        ),
        h(
            "div.panel.setup",
            choices(_("Game"), VARIANT_NAMES, settings.variant, "variant"),
            _seats(settings, series.tally if series else None),
            [h("p.seating-note", note) for note in _seating_notes(settings)],
            _rules_row(settings),
        ),
        h("div.home-play", _resume(unfinished or []), _play(bool(unfinished)), _phones()),
        teaser(beaten),
        h(
            "nav.tiles",
            _tile(icon("graduation-cap"), _("Learn"), routes.lessons),
            _tile(icon("calendar-days"), [_("Today’s deal"), daily], routes.daily(None)),
            _tile(icon("puzzle"), _("Puzzles"), routes.puzzles),
            _tile(icon("chart-line"), _("Statistics"), routes.statistics(None)),
        ),
        h("div.home-foot", h("div.home-status", status), _large_print(settings.large_print)),
    )


def before_python() -> Markup:
    """As the build writes it into index.html."""
    offer = h("div.first-visit", offer_of_lessons())
    return start_screen(Settings(), offer=offer, status=h("div", id="boot-status"))


def daily_mark(played: Collection[date], today: date) -> Content:
    """A tick if today's deal is played, and the streak."""
    streak = days_in_a_row(played, today)
    days = ngettext("{count} day in a row", "{count} days in a row", streak).format(count=streak)
    state = _("Played") if today in played else _("Not played")
    return streak > 0 and [
        h(
            "span.tile-mark",
            today in played and icon("check"),
            icon("flame"),
            streak,
            aria_hidden=True,
        ),
        h("span.unseen", f", {state}, {days}"),
    ]


def offer_of_lessons() -> Markup:
    label = [h("b", _("New to Mas?")), " ", _("Learn it in five minutes")]
    return h(
        "div.offer",
        button([icon("graduation-cap"), h("span", label)], "open", routes.lessons),
        icon_button(icon("x"), _("No thanks"), "decline_lessons"),
    )


def _seats(settings: Settings, tally: tuple[int, ...] | None) -> Markup:
    seats = [_seat(player, tally[player.seat] if tally else 0) for player in cast(settings.seated)]
    label = [h("span.unseen", _("Change the players")), seats, h("span.edit", icon("pencil"))]
    return control(".home-seats", label, "open", routes.players)


def _seat(player: Player, times_mas: int) -> Markup:
    return h(
        "span.home-seat",
        named(player),
        h("span.detail", player.strength or _("Person")),
        times_mas > 0 and h("span.times-mas", _("{count}× mas").format(count=times_mas)),
    )


def _seating_notes(settings: Settings) -> Iterator[Content]:
    """What the players should know before they tap Play."""
    left_out = [
        player.name for player in cast(settings.seats) if player.seat not in settings.playing
    ]
    if left_out:
        text = _("{game} has {most} seats. Sitting out: {names}")
        game, most = VARIANT_NAMES[settings.variant], len(settings.playing)
        yield icon("info"), text.format(game=game, most=most, names=", ".join(left_out))
    if settings.open_hands and sum(seat.is_person for seat in settings.seated) > 1:
        yield icon("eye"), _("Open hands: everyone sees your cards")


def _rules_row(settings: Settings) -> Markup:
    detail = rules_changed(settings.rules) or _(_ABOUT[settings.variant])
    return row(
        icon("scroll-text"), _("House rules"), "open", routes.house_rules(None), detail=detail
    )


def _phones() -> Markup:
    return h(
        "div.home-phones",
        button([icon("smartphone"), _("Invite")], "host"),
        button([icon("scan-qr-code"), _("Join")], "open", routes.join(None)),
        role="group",
        aria_label=_("Several phones"),
    )


def _resume(unfinished: list[str]) -> Content:
    if not unfinished:
        return None
    if len(unfinished) == 1:
        return button(_("Continue"), "open", routes.table(unfinished[0]), look="primary.large")
    label = _("Continue ({count})").format(count=len(unfinished))
    return button(label, "open", routes.unfinished(None), look="primary.large")


def _play(beside_resume: bool) -> Markup:
    if beside_resume:
        return button(_("New game"), "start", look="large")
    return button([icon("play"), _("Play")], "start", look="primary.large")


def _large_print(is_on: bool) -> Markup:
    label = [icon("a-large-small"), _("Large print")]
    return button(label, "toggle", "large_print", look="quiet", aria_pressed=is_on)


def _tile(symbol: Markup, label: Content, screen: routes.Route) -> Markup:
    return control(".tile", [symbol, label], "open", screen)
