"""Do the review's risks come true? Run `python -m mas.tools.coaching.calibrate`."""

from collections.abc import Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import NamedTuple

import click

from mas.app.coaching.analysis import Analysis
from mas.app.slices import finish
from mas.bots.levels import LEVELS
from mas.engine.game import Game
from mas.engine.state import COLLECT
from mas.tools.coaching.corpus import play

BANDS = 5
TOLERANCE = 0.10
_TABLES = [("mas", seats) for seats in range(2, 7)] + [
    (variant, seats) for variant in ("mjolnarmatte", "skitgubbe") for seats in range(2, 5)
]

Forecast = tuple[float, bool]  # a risk, and whether that player became mas


class Band(NamedTuple):
    forecasts: int
    predicted: float
    lost: float

    @property
    def holds(self) -> bool:
        return self.forecasts > 0 and abs(self.predicted - self.lost) <= TOLERANCE


def played_game(level: str, number: int) -> Game:
    variant, seats = _TABLES[number % len(_TABLES)]
    return play(variant, [level] * seats, f"{level} {number}")


def forecasts(game: Game, level: str) -> Iterator[Forecast]:
    """The graph's figures before each move, for the players who can still lose."""
    analysis, replay = Analysis(game, levels=[level] * game.players), game.rewound(0)
    finish(analysis.find_risks())
    for move, risks in zip(game.moves, analysis.risks, strict=False):
        view = replay.view(0)
        for seat, risk in enumerate(risks):
            if view.phase == COLLECT or view.hand_sizes[seat]:
                yield risk, seat == game.loser
        replay.play(move)


def bands(sample: Iterable[Forecast]) -> list[Band]:
    groups: list[list[Forecast]] = [[] for _ in range(BANDS)]
    for risk, lost in sample:
        groups[min(int(risk * BANDS), BANDS - 1)].append((risk, lost))
    return [
        Band(
            len(group),
            sum(risk for risk, _lost in group) / max(len(group), 1),
            sum(lost for _risk, lost in group) / max(len(group), 1),
        )
        for group in groups
    ]


def _sample(level: str, number: int) -> list[Forecast]:
    return list(forecasts(played_game(level, number), level))


@click.command()
@click.option("--games", type=click.IntRange(1), default=500, show_default=True)
@click.option("--level", type=click.Choice(LEVELS), default="casual", show_default=True)
@click.option("--jobs", type=click.IntRange(1), help="Processes; one for each core by default.")
def main(games: int, level: str, jobs: int | None) -> None:
    """Compare the review's risks with real losses. Fails if a band is over 10 points off."""
    with ProcessPoolExecutor(jobs) as pool:
        samples = pool.map(partial(_sample, level), range(games))
        results = bands(forecast for sample in samples for forecast in sample)
    click.echo("   band  figures  predicted    lost")
    for index, band in enumerate(results):
        name = f"{100 * index // BANDS}-{100 * (index + 1) // BANDS}"
        verdict = "" if band.holds else "  off"
        click.echo(f"{name:>7} {band.forecasts:8} {band.predicted:10.1%} {band.lost:7.1%}{verdict}")
    if not all(band.holds for band in results):
        raise SystemExit(1)


if __name__ == "__main__":
    main()
