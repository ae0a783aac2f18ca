"""One person's figures over some games."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import accumulate, groupby
from typing import NamedTuple

from mas.app.language.texts import _
from mas.app.people import Person
from mas.app.seats import numbered_name, shown_name
from mas.app.statistics.results import Outcome, Result

TREND_FROM = 5  # games
_TREND_POINTS = 16
_WINDOWS = (1000, 500, 200, 100, 50, 20, 10, 5)


class Selection(NamedTuple):
    """Which games to look at. None means all."""

    person: Person | None = None
    variant: str | None = None
    level: str | None = None

    def of(self, results: Iterable[Result]) -> list[Result]:
        person, variant, level = self
        return [
            result
            for result in results
            if (person is None or person in result.outcome.people)
            and (variant is None or variant == result.outcome.variant)
            and (level is None or level == result.outcome.level)
        ]


class Place(NamedTuple):
    """Where in the statistics the player is."""

    selection: Selection = Selection()
    tab: str = "overview"
    page: int = 0


class Tally(NamedTuple):
    games: int  # finished without assistance; the next three are about these
    times_mas: int
    by_chance: float  # the times mas if every seat were as likely to lose
    skiten: int
    assisted: int
    assisted_mas: int
    abandoned: int


class Counted(NamedTuple):
    """A game that was finished without assistance, for one person."""

    lost: bool
    chance: float  # of losing, if every seat were as likely to


class Streaks(NamedTuple):
    """Games in a row without becoming mas."""

    current: int
    best: int


class Point(NamedTuple):
    game: int  # counted from 1
    rate: float
    chance: float


class Trend(NamedTuple):
    window: int  # each point is the mean of this many games, up to its own
    points: list[Point]


def people(results: Sequence[Result]) -> dict[Person, str]:
    """Everyone's name as it was last written, whoever played last first."""
    names: dict[Person, str] = {}
    for outcome in dict.fromkeys(result.outcome for result in reversed(results)):
        for person, seat in outcome.people.items():
            if isinstance(person, int):
                names.setdefault(person, numbered_name(seat))
            elif person not in names:
                names[person] = shown_name(outcome.seats[seat].name) if person else _("You")
    return names


def count_outcomes(results: Iterable[Result]) -> Counter[Outcome]:
    return Counter([result.outcome for result in results])


def tally(outcomes: Iterable[tuple[Outcome, int]], person: Person) -> Tally:
    games = times_mas = skiten = assisted = assisted_mas = abandoned = 0
    by_chance = 0.0
    for outcome, count in outcomes:
        if (seat := outcome.people.get(person)) is None:
            continue
        if outcome.loser is None:
            abandoned += count
        elif outcome.assisted:
            assisted += count
            assisted_mas += count * (seat == outcome.loser)
        else:
            games += count
            times_mas += count * (seat == outcome.loser)
            by_chance += count / len(outcome.seats)
            skiten += count * (seat in outcome.skiten)
    return Tally(games, times_mas, by_chance, skiten, assisted, assisted_mas, abandoned)


def course(results: Iterable[Result], person: Person) -> list[Counted]:
    """The games that count, out of results that the person has a seat in."""
    return [
        Counted(outcome.loser == outcome.people[person], 1 / len(outcome.seats))
        for _time, _id, _origin, outcome, _skills in results
        if outcome.loser is not None and not outcome.assisted
    ]


def streaks(games: Sequence[Counted]) -> Streaks:
    runs = [0 if lost else len(list(run)) for lost, run in groupby(lost for lost, _chance in games)]
    return Streaks(runs[-1] if runs else 0, max(runs, default=0))


def trend(games: Sequence[Counted]) -> Trend | None:
    count = len(games)
    if count < TREND_FROM:
        return None
    window = next((size for size in _WINDOWS if count >= 3 * size), 3)
    losses, chances = ([0, *accumulate(column)] for column in zip(*games, strict=True))
    steps = min(count - window, _TREND_POINTS - 1)
    ends = (window + (count - window) * step // steps for step in range(steps + 1))
    return Trend(
        window,
        [
            Point(
                end,
                (losses[end] - losses[end - window]) / window,
                (chances[end] - chances[end - window]) / window,
            )
            for end in ends
        ],
    )
