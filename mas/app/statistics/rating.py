"""From skill scores to a rating on the ladder's scale, and to a player's most costly habit."""

from bisect import bisect
from collections import Counter
from collections.abc import Iterable, Sequence
from math import log, sqrt
from typing import NamedTuple

from mas.app.coaching import scale
from mas.app.coaching.habits import OPPOSITES
from mas.app.language.texts import _
from mas.app.people import Person
from mas.app.play.skill import Skill, read_skills
from mas.app.statistics.results import Result
from mas.bots.ladder import RUNGS

RECENT = 20  # games that a rating rests on
CHARTED = 60
HABIT_FROM = 5  # games
LOG_ODDS_A_POINT = log(10) / 400

_FULL_GAME = 20  # choices; a game with fewer counts for less
_NINE_IN_TEN = 1.645  # standard errors
_BEYOND = 100  # how far a rating can lie outside the ladder
_LEVEL_WITH = 20  # rating points
_HABIT_COST = 4  # points of risk a game; the judge finds about one in master's own play
_ONE_SIDED = 1.5  # times the cost of the opposite mistake


class Rating(NamedTuple):
    value: int
    low: int  # nine times in ten, the truth lies between these two
    high: int
    games: int


class CostlyHabit(NamedTuple):
    name: str
    games: int  # in which it showed
    out_of: int
    points: int  # of risk, in the mean game


def counted(results: Iterable[Result]) -> list[Result]:
    """The games that a rating may rest on."""
    return [one for one in results if one.outcome.loser is not None and not one.outcome.assisted]


def latest_skills(games: Sequence[Result], person: Person) -> list[Skill]:
    """Oldest first, and no more than the chart needs."""
    skills = []
    for game in reversed(games):
        if game.skills and (skill := read_skills(game.skills).get(game.outcome.people[person])):
            skills.append(skill)
            if len(skills) == CHARTED + RECENT:
                break
    return skills[::-1]


def unscored(games: Sequence[Result]) -> list[str]:
    """The ids of the latest games that lack scores; older ones would change nothing."""
    return [game.id for game in games[-CHARTED - RECENT :] if not read_skills(game.skills)][::-1]


def rating_of(skills: Sequence[Skill], rung_scores: Sequence[float] = scale.RUNG_SCORES) -> Rating:
    recent = skills[-RECENT:]
    weights = [min(max(skill.choices, 1), _FULL_GAME) / _FULL_GAME for skill in recent]
    mean = sum(skill.score * weight for skill, weight in zip(recent, weights, strict=True))
    mean, doubt = mean / sum(weights), _NINE_IN_TEN * scale.SPREAD / sqrt(sum(weights))
    value, low, high = (rating_at(mean + off, rung_scores) for off in (0, -doubt, doubt))
    return Rating(value, low, high, len(recent))


def rating_at(score: float, rung_scores: Sequence[float] = scale.RUNG_SCORES) -> int:
    """Along straight lines between the rungs' mean scores."""
    upper = min(max(bisect(rung_scores, score), 1), len(RUNGS) - 1)
    below, above = rung_scores[upper - 1 : upper + 1]
    step = RUNGS[upper].rating - RUNGS[upper - 1].rating
    rating = RUNGS[upper].rating - step * (above - score) / (above - below)
    return round(min(max(rating, RUNGS[0].rating - _BEYOND), RUNGS[-1].rating + _BEYOND))


def place_text(rating: int) -> str:
    nearest = min(RUNGS, key=lambda rung: abs(rung.rating - rating))
    above = bisect([rung.rating for rung in RUNGS], rating)
    if abs(nearest.rating - rating) <= _LEVEL_WITH:
        return _("Level with {name}").format(name=nearest.name)
    if above == 0:
        return _("On the way to {name}").format(name=nearest.name)
    if above == len(RUNGS):
        return _("Above {name}").format(name=nearest.name)
    lower, upper = RUNGS[above - 1 : above + 1]
    return _("Between {lower} and {upper}").format(lower=lower.name, upper=upper.name)


def costliest_habit(skills: Sequence[Skill]) -> CostlyHabit | None:
    """It must show in a third of the recent games, at least three, and cost something.

    Erring as much the other way is no habit.
    """
    recent = skills[-RECENT:]
    costs, games = Counter[str](), Counter[str]()
    for skill in recent:
        costs.update(skill.habits)
        games.update(skill.habits.keys())
    for name, cost in costs.most_common():
        is_usual = len(recent) >= HABIT_FROM and games[name] >= max(3, len(recent) / 3)
        is_one_sided = cost >= _ONE_SIDED * costs[OPPOSITES.get(name, "")]
        if is_usual and is_one_sided and cost >= _HABIT_COST * len(recent):
            return CostlyHabit(name, games[name], len(recent), round(cost / len(recent)))
    return None
