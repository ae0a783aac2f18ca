"""`mas train`: teach the bots' networks from nothing, by self-play."""

import importlib.util
import os
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import click


def train(games: int, seed: int, out: Path) -> None:
    if not importlib.util.find_spec("numba"):
        raise click.ClickException("Training needs Numba: run it with `uv run` in a checkout")
    try:
        out.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise click.ClickException(f"Cannot write the weights to {out}: {error.strerror}") from None
    # The matrices are too small to gain from threads, and one thread gives repeatable sums.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    with ProcessPoolExecutor(2) as pool:
        jobs = [pool.submit(_train_one_set, runs, games, seed, out) for runs in (True, False)]
        for job in jobs:
            job.result()
    click.echo(f"Wrote the weights to {out}")


def _train_one_set(runs: bool, games: int, seed: int, out: Path) -> None:
    from mas.tools.training import course

    stages = [("With runs" if runs else "Without runs", course.train, games)]
    if runs:  # Mas, which is the game most often played by many
        stages.append(("With runs and many seats", course.train_further, 2 * games))
    for name, stage, count in stages:
        for played, errors in stage(runs, count, seed, out):
            figures = " ".join(f"{error:.3f}" for error in errors)
            click.echo(f"{name}, {played}/{count} games, errors {figures}")
