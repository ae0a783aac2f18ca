"""`mas train`: teach the bots' networks from nothing, by self-play."""

import importlib.util
import os
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import click

_SHIPPED_GAMES = 50_468
_REPORT_EVERY = 5_000


@click.command("train", context_settings={"show_default": True})
@click.option(
    "--games",
    type=click.IntRange(min=1),
    default=_SHIPPED_GAMES,
    help="Games for each of the two sets of networks.",
)
@click.option("--seed", default=0)
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default="weights",
    help="The folder to write. The bots read mas/bots/weights.",
)
def command(games: int, seed: int, out: Path) -> None:
    """Train the bots' networks by self-play, on two cores."""
    if not importlib.util.find_spec("numpy"):
        raise click.ClickException("Training needs NumPy: run it with `uv run` in a checkout")
    try:
        out.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise click.ClickException(f"Cannot write the weights: {error}") from None
    # The matrices are too small to gain from threads, and one thread gives repeatable sums.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    with ProcessPoolExecutor(2) as pool:
        jobs = [pool.submit(_train, runs, games, seed, out) for runs in (True, False)]
        for job in jobs:
            job.result()
    click.echo(f"Wrote the weights to {out}")


def _train(runs: bool, games: int, seed: int, out: Path) -> None:
    from mas.tools.training.course import train

    reported = 0
    for played, errors in train(runs, games, seed, out):
        if played - reported >= _REPORT_EVERY or played == games:
            reported = played
            figures = " ".join(f"{error:.3f}" for error in errors.values())
            click.echo(
                f"{'With' if runs else 'Without'} runs, {played}/{games} games, errors {figures}"
            )
