"""The figures of one person, or everyone's side by side."""

from collections.abc import Mapping, Sequence

from mas.app.language.texts import N_, _, ngettext
from mas.app.language.words import VARIANT_NAMES, percent
from mas.app.people import Person
from mas.app.seats import LEVELS
from mas.app.statistics import figures
from mas.app.statistics.figures import Tally
from mas.app.statistics.results import NO_BOTS, Result
from page.sharing.lineup import mark
from page.statistics.chart import chart, curve
from page.ui.markup import Content, Markup, h

OPPONENTS = {**LEVELS, NO_BOTS: N_("Only people")}


def overview(results: Sequence[Result], person: Person, skill: Content) -> Content:
    outcomes = figures.count_outcomes(results).items()
    total = figures.tally(outcomes, person)
    if not total.games:
        note = h("p.empty-note", _("No game here has been finished without assistance yet."))
        return [note, _apart(total)]
    games = figures.course(results, person)
    by_level = {
        _(name): figures.tally([pair for pair in outcomes if pair[0].level == level], person)
        for level, name in OPPONENTS.items()
    }
    by_game = {
        name: figures.tally([pair for pair in outcomes if pair[0].variant == variant], person)
        for variant, name in VARIANT_NAMES.items()
    }
    return [
        skill,
        _headline(total, figures.streaks(games)),
        _trend(figures.trend(games)),
        _bars(_("By the strongest bot"), by_level),
        _bars(_("By game"), by_game),
        _apart(total),
    ]


def everyone(results: Sequence[Result], names: Mapping[Person, str]) -> Content:
    outcomes = figures.count_outcomes(results).items()
    tallies = [(name, figures.tally(outcomes, person)) for person, name in names.items()]
    bars = [_bar(name, tally) for name, tally in tallies if tally.games]
    if not bars:
        return h("p.empty-note", _("No game here has been finished without assistance yet."))
    return _panel(_("Times mas"), h("ul.bars", bars), _legend())


def _headline(total: Tally, streaks: figures.Streaks) -> Markup:
    chance = _("{share} of the games. Chance would give {chance}.").format(
        share=percent(total.times_mas / total.games), chance=percent(total.by_chance / total.games)
    )
    counts = (
        (total.games, _("Games")),
        (streaks.current, _("Safe in a row")),
        (streaks.best, _("Best streak")),
        (total.skiten, _("Got skiten")),
    )
    times = ngettext("Mas {count} time", "Mas {count} times", total.times_mas)
    headline = times.format(count=total.times_mas) if total.times_mas else _("Never mas")
    return h(
        "section.panel.headline",
        h(
            "div.score",
            mark(lost=True),
            h("div.row-text", h("h2", headline), h("p.detail", chance)),
        ),
        h("dl.figures", [h("div", h("dt.detail", name), h("dd", count)) for count, name in counts]),
    )


def _trend(trend: figures.Trend | None) -> Markup:
    if trend is None:
        wait = _("The trend shows after {count} games.").format(count=figures.TREND_FROM)
        return _panel(_("Trend"), h("p.detail", wait))
    about = _("How often mas, over {count} games at a time. Lower is better.")
    return _panel(
        _("Trend"), h("p.detail", about.format(count=trend.window)), _chart(trend), _legend()
    )


def _chart(trend: figures.Trend) -> Markup:
    """How often a person has been mas lately, beside what chance would give."""
    first, last = trend.points[0], trend.points[-1]
    highest = max(max(point.rate, point.chance) for point in trend.points)
    top = next(top for top in (0.4, 0.6, 0.8, 1.0) if highest <= top)
    across = [100 * (point.game - first.game) / (last.game - first.game) for point in trend.points]
    rates = [100 - 100 * point.rate / top for point in trend.points]
    chances = [100 - 100 * point.chance / top for point in trend.points]
    summary = _("Mas in {first} of the first {count} games, and {last} of the latest.")
    return chart(
        [
            h("path.trend-area", d=f"{curve(across, rates)}V100H0Z"),
            h("path.trend-chance", d=curve(across, chances)),
            h("path.trend-rate", d=curve(across, rates)),
        ],
        scale={percent(top): 0, percent(top / 2): 50, percent(0): 100},
        now=rates[-1],
        ends=[_("Game {number}").format(number=point.game) for point in (first, last)],
        summary=summary.format(
            first=percent(first.rate), last=percent(last.rate), count=trend.window
        ),
    )


def _bars(title: str, tallies: Mapping[str, Tally]) -> Markup:
    bars = [_bar(name, tally) for name, tally in tallies.items() if tally.games]
    return _panel(title, h("ul.bars", bars))


def _bar(name: str, tally: Tally) -> Markup:
    rate, chance = tally.times_mas / tally.games, tally.by_chance / tally.games
    return h(
        "li",
        h("span.row-title", name),
        h(
            "span.detail",
            _("Mas in {count} of {games}").format(count=tally.times_mas, games=tally.games),
        ),
        h("span.bar", style=f"--rate:{rate:.1%};--chance:{chance:.1%}"),
        h("strong", percent(rate)),
        h("span.unseen", _("By chance"), " ", percent(chance)),
    )


def _legend() -> Markup:
    keys = h("span.key-rate", _("Became mas")), h("span.key-chance", _("By chance"))
    return h("p.legend.detail", keys, aria_hidden=True)


def _apart(total: Tally) -> Content:
    if not total.assisted and not total.abandoned:
        return None
    lost = _("Mas in {count} of {games}").format(count=total.assisted_mas, games=total.assisted)
    return _panel(
        _("Counted apart"),
        h(
            "dl.apart",
            total.assisted > 0 and h("div", h("dt", _("Assisted")), h("dd", lost)),
            total.abandoned > 0 and h("div", h("dt", _("Abandoned")), h("dd", total.abandoned)),
        ),
    )


def _panel(title: str, *content: Content) -> Markup:
    return h("section.panel", h("h2", title), content)
