"""Fits the skill score's scale on half of a corpus of games, and tests it on the other half.

Run `python -m mas.tools.coaching.skill FOLDER --write` whenever the bots or the score change.
"""

import random
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from statistics import correlation, fmean, linear_regression, pstdev
from typing import NamedTuple

import click

from mas.app.coaching import scale
from mas.app.coaching.decisions import replay
from mas.app.coaching.luck import risks_from_cards
from mas.app.coaching.scoring import errors_in, score_of, table_of
from mas.app.play.skill import Skill
from mas.app.slices import finish
from mas.app.statistics.rating import RECENT, costliest_habit, rating_of
from mas.bots.ladder import RUNGS
from mas.tools.coaching.corpus import NAMED_LEVELS, STRANGERS, TABLES, Played, corpus

_LOWEST, _HIGHEST = 25, 90  # the mean scores of the first and the last rung
_LEAST_STEP = 4  # between two rungs' scores, or one game's noise would leap over several
_GAMES_TO_PLACE, _PLACINGS = 10, 400
_RATINGS = {rung.level: rung.rating for rung in RUNGS}


class Sample(NamedTuple):
    """One seat of one game."""

    player: str
    variant: str
    runs: bool
    seats: int
    is_held_out: bool
    error: float
    luck: float  # how much the cards added to the risk
    opponents: float | None  # their mean rating
    choices: int
    habits: dict[str, int]


class Scale(NamedTuple):
    errors: dict[tuple[bool, int], tuple[float, float]]
    rung_scores: tuple[float, ...]
    spread: float

    def score(self, sample: Sample) -> int:
        return score_of(sample.error, self.errors[sample.runs, sample.seats])

    def skill(self, sample: Sample) -> Skill:
        return Skill(self.score(sample), sample.choices, 0, sample.habits)


def samples_of(played: Played) -> Iterator[Sample]:
    game, replayed = played.game, finish(replay(played.game))
    cards = finish(risks_from_cards(replayed))
    for seat, player in enumerate(played.players):
        others = [name for at, name in enumerate(played.players) if at != seat]
        opponents = (
            fmean(map(_RATINGS.__getitem__, others)) if set(others) <= set(_RATINGS) else None
        )
        if errors := finish(errors_in(replayed.of_seat(seat), played.judged)):
            luck = cards[seat] - 1 / game.players
            kind = (player, game.rules.variant, *table_of(game), played.is_held_out)
            yield Sample(*kind, errors.mean, luck, opponents, errors.choices, errors.habits)


def fit(samples: Sequence[Sample]) -> Scale:
    """Stretch each kind of table's errors so that a rung scores alike at all of them."""
    rungs = [sample for sample in samples if sample.player in _RATINGS]
    means = _means(rungs, lambda sample: sample.error)
    weakest, strongest = means[RUNGS[0].level], means[RUNGS[-1].level]
    per_error = (_HIGHEST - _LOWEST) / (strongest - weakest)
    errors = {}
    for table in sorted({(sample.runs, sample.seats) for sample in rungs}):
        here = [sample for sample in rungs if (sample.runs, sample.seats) == table]
        usual = [_LOWEST + (means[sample.player] - weakest) * per_error for sample in here]
        slope, at_zero = linear_regression(usual, [sample.error for sample in here])
        errors[table] = round(at_zero + 100 * slope, 3), round(at_zero, 3)
    rough = Scale(errors, (), 0)
    scores = _means(rungs, rough.score)
    spread = pstdev(rough.score(sample) - scores[sample.player] for sample in rungs)
    return Scale(errors, rising([scores[rung.level] for rung in RUNGS]), round(spread, 1))


def rising(scores: Sequence[float]) -> tuple[float, ...]:
    """The nearest scores that rise by a least step: isotonic regression, by its min-max formula."""
    level = [score - _LEAST_STEP * at for at, score in enumerate(scores)]
    places = range(len(level))
    pooled = [
        max(
            min(fmean(level[first : last + 1]) for last in places[at:])
            for first in places[: at + 1]
        )
        for at in places
    ]
    return tuple(round(score + _LEAST_STEP * at, 1) for at, score in enumerate(pooled))


def ranked_rightly(samples: Iterable[Sample], fitted: Scale, weak: str, strong: str) -> float:
    """The share of pairs of games, at the same kind of table, with the stronger scoring more."""
    scores = defaultdict[tuple[str, str, int], list[int]](list)
    for sample in samples:
        scores[sample.player, sample.variant, sample.seats].append(fitted.score(sample))
    return fmean(
        (high > low) + (high == low) / 2
        for (player, variant, seats), lows in list(scores.items())
        if player == weak
        for low in lows
        for high in scores[strong, variant, seats]
    )


def placed_rightly(skills: Sequence[Skill], fitted: Scale, level: str) -> float:
    """How often ten of a rung's games give a rating nearest to it or to a neighbour."""
    dice, own = random.Random(0), list(_RATINGS).index(level)
    hits = 0
    for _ in range(_PLACINGS):
        rating = rating_of(dice.choices(skills, k=_GAMES_TO_PLACE), fitted.rung_scores).value
        nearest = min(range(len(RUNGS)), key=lambda at: abs(RUNGS[at].rating - rating))
        hits += abs(nearest - own) <= 1
    return hits / _PLACINGS


def habits_named(skills: Sequence[Skill]) -> str:
    """What the statistics most often say of a run of these games."""
    dice = random.Random(0)
    found = (costliest_habit(dice.choices(skills, k=RECENT)) for _ in range(_PLACINGS))
    names = Counter(habit.name if habit else "none" for habit in found)
    return ", ".join(f"{name} {count / _PLACINGS:.0%}" for name, count in names.most_common(3))


def report(samples: Sequence[Sample], fitted: Scale) -> Iterator[str]:
    groups = {"all": samples}
    groups |= {
        name: [s for s in samples if s.variant == name]
        for name in sorted({s.variant for s in samples})
    }
    groups |= {f"{seats} seats": [s for s in samples if s.seats == seats] for seats in (2, 3, 4)}
    pairs = [*pairwise(NAMED_LEVELS), *pairwise(STRANGERS)]
    yield "ranked rightly: " + ", ".join(f"{weak} < {strong}" for weak, strong in pairs)
    for name, group in groups.items():
        shares = "".join(f"{ranked_rightly(group, fitted, *pair):6.0%}" for pair in pairs)
        yield f"{name:>14}{shares}   ({len(group)} scores)"
    yield "player, games, mean score, placed within a rung by ten games, worst habit"
    for player in (*_RATINGS, *STRANGERS):
        skills = [fitted.skill(sample) for sample in samples if sample.player == player]
        placed = f"{placed_rightly(skills, fitted, player):6.0%}" if player in _RATINGS else ""
        mean = fmean(skill.score for skill in skills)
        yield f"{player:>14}{len(skills):6}{mean:6.1f}{placed:6}  {habits_named(skills)}"
    means = _means(samples, fitted.score)
    surprises = [(sample, fitted.score(sample) - means[sample.player]) for sample in samples]
    by_luck = [(sample.luck, surprise) for sample, surprise in surprises]
    by_opponents = [(s.opponents, surprise) for s, surprise in surprises if s.opponents]
    for name, columns in (("the cards", by_luck), ("the opponents", by_opponents)):
        yield f"one player's scores and {name}: r = {correlation(*zip(*columns, strict=True)):.2f}"


def source(fitted: Scale) -> str:
    head = Path(scale.__file__).read_text().partition("ERRORS = ")[0]
    rows = "".join(f"    {table}: {ends},\n" for table, ends in fitted.errors.items())
    return (
        f"{head}ERRORS = {{\n{rows}}}\n"
        f"RUNG_SCORES = {fitted.rung_scores}  # each rung's mean\n"
        f"SPREAD = {fitted.spread}  # the standard deviation of one player's scores\n"
    )


def _means(samples: Iterable[Sample], figure: Callable[[Sample], float]) -> dict[str, float]:
    figures = defaultdict[str, list[float]](list)
    for sample in samples:
        figures[sample.player].append(figure(sample))
    return {player: fmean(own) for player, own in figures.items()}


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option("--rounds", type=click.IntRange(2), default=12, show_default=True)
@click.option("--write", is_flag=True, help="Rewrite the app's scale.")
def main(folder: Path, rounds: int, write: bool) -> None:
    """FOLDER keeps the games and their moves' risks. Empty it when the bots change."""
    folder.mkdir(parents=True, exist_ok=True)
    samples = [
        one
        for table in TABLES
        for game in corpus(folder, *table, rounds)
        for one in samples_of(game)
    ]
    fitted = fit([sample for sample in samples if not sample.is_held_out])
    for line in report([sample for sample in samples if sample.is_held_out], fitted):
        click.echo(line)
    if write:
        Path(scale.__file__).write_text(source(fitted))


if __name__ == "__main__":
    main()
