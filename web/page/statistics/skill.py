"""A person's rating, its course, and their most costly habit."""

from collections.abc import Sequence

from mas.app.coaching.habits import HABITS
from mas.app.language.texts import _, ngettext
from mas.app.people import Person
from mas.app.play.skill import Skill
from mas.app.statistics import rating
from mas.app.statistics.rating import Rating, place_text, rating_of
from mas.app.statistics.results import Result
from mas.bots.ladder import RUNGS
from page.statistics.chart import chart, curve
from page.ui.markup import Content, Markup, h
from page.ui.widgets import button

_MOST_POINTS = 20
_MOST_NAMES = 7


def skill_panels(results: Sequence[Result], person: Person, left_to_score: int) -> Content:
    games = rating.counted(results)
    skills, unscored = rating.latest_skills(games, person), len(rating.unscored(games))
    content: Content = h("p.detail", _("Finish a game without help, and you get a rating."))
    if skills:
        content = [_headline(rating_of(skills)), len(skills) > 1 and _chart(skills)]
    elif unscored:
        content = None
    return [
        h("section.panel.rating", h("h2", _("Rating")), content, _offer(unscored, left_to_score)),
        _habit(skills),
    ]


def _headline(now: Rating) -> Content:
    doubt = ngettext(
        "Rating {rating}, most likely {low}–{high}. From your choices in {count} game.",
        "Rating {rating}, most likely {low}–{high}. From your choices in the last {count} games.",
        now.games,
    )
    value, low, high = (round(figure, -1) for figure in (now.value, now.low, now.high))
    return [
        h("p.rating-place", place_text(now.value)),
        h("p.detail", doubt.format(count=now.games, rating=value, low=low, high=high)),
    ]


def _chart(skills: Sequence[Skill]) -> Content:
    """The rating after each game, in a band of doubt, against the rungs."""
    first = max(1, len(skills) - rating.CHARTED + 1)
    span = len(skills) - first
    steps = min(span, _MOST_POINTS - 1)
    course = [rating_of(skills[: first + span * step // steps]) for step in range(steps + 1)]
    bottom, top = min(one.low for one in course) - 30, max(one.high for one in course) + 30

    def down(value: int) -> float:
        return 100 * (top - value) / (top - bottom)

    across = [100 * step / steps for step in range(steps + 1)]
    highs, lows = [down(one.high) for one in course], [down(one.low) for one in course]
    band = f"{curve(across, highs)}L{curve(across[::-1], lows[::-1])[1:]}Z"
    rungs = [rung for rung in RUNGS if bottom <= rung.rating <= top]
    rungs = rungs[:: -1 if len(rungs) <= _MOST_NAMES else -2]
    summary = _("At first: {first}. Now: {last}.")
    line = curve(across, [down(one.value) for one in course])
    ago = ngettext("{count} game ago", "{count} games ago", span).format(count=span)
    return chart(
        [h("path.trend-area", d=band), h("path.trend-rate", d=line)],
        scale={rung.name: down(rung.rating) for rung in rungs},
        now=down(course[-1].value),
        ends=[ago, _("Now")],
        summary=summary.format(
            first=place_text(course[0].value), last=place_text(course[-1].value)
        ),
    )


def _offer(unscored: int, left: int) -> Content:
    if left:
        return h("p.detail", _("Scoring games: {count} left").format(count=left), role="status")
    label = ngettext("Score {count} earlier game", "Score {count} earlier games", unscored)
    return unscored > 0 and button(label.format(count=unscored), "score")


def _habit(skills: Sequence[Skill]) -> Markup | None:
    found = rating.costliest_habit(skills)
    if found is None or found.name not in HABITS:
        return None
    evidence = _(
        "Seen in {games} of the last {count} games, and costs {points} points of risk a game."
    )
    return h(
        "section.panel.habit",
        h("h2", _("The most costly habit")),
        h("p.rating-place", _(HABITS[found.name].title)),
        h("p", _(HABITS[found.name].remedy)),
        h("p.detail", evidence.format(games=found.games, count=found.out_of, points=found.points)),
    )
