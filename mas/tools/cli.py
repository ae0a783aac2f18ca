"""The `mas` command. Each subcommand imports its code when it runs, so that all start quickly."""

import io
import math
import os
import sys
from pathlib import Path
from typing import Any

import click

from mas.engine.record import MAX_MOVES

_FOLDER = click.Path(file_okay=False, path_type=Path)
_SHIPPED_TRAINING_GAMES = 800_000


def _not_nan(_context: click.Context, _option: click.Parameter, number: float) -> float:
    if math.isnan(number):  # It passes every range check.
        raise click.BadParameter("nan is not a number.")
    return number


def _web_address(_context: click.Context, _option: click.Parameter, text: str) -> str:
    if text and not text.lower().startswith(("https://", "http://")):
        raise click.BadParameter(f"{text} does not begin with https:// or http://.")
    return text


@click.group(context_settings={"help_option_names": ["-h", "--help"], "show_default": True})
@click.version_option(package_name="mas")
def main() -> None:
    """Mas, the Swedish card game."""
    if isinstance(sys.stdout, io.TextIOWrapper):  # Its encoding may lack a character of a name.
        sys.stdout.reconfigure(errors="backslashreplace")


@main.command()
@click.option("--port", type=click.IntRange(0, 65535), default=8000, help="0 takes any free port.")
@click.option("--host", default="127.0.0.1", help="0.0.0.0 lets other devices connect.")
def serve(port: int, host: str) -> None:
    """Build the site if needed and serve it."""
    from mas.tools.site import run

    run.serve(host, port)


@main.command()
@click.option(
    "--out",
    type=_FOLDER,
    default="dist",
    help="A new or empty folder, or one that holds an earlier build.",
)
@click.option(
    "--url",
    default=lambda: os.environ.get("URL", "") if "NETLIFY" in os.environ else "",
    show_default="on Netlify, the project's",
    callback=_web_address,
    help="Where the site will be. A chat needs it to show a link's picture.",
)
def build(out: Path, url: str) -> None:
    """Write the whole static site to a folder."""
    from mas.tools.site import run

    run.build(out, url)


@main.command()
@click.argument("file")
def replay(file: str) -> None:
    """Check a game record and print it move by move.

    FILE is a record exported from the app, or - for standard input.
    """
    from mas.tools.transcripts import replay, terminal

    terminal.print_transcript(file, replay.lines)


@main.command()
@click.argument("file")
@click.option("--json", "as_json", is_flag=True, help="Print JSON instead of text.")
def review(file: str, as_json: bool) -> None:
    """Print a game's risks, each player's skill and the costliest moves.

    FILE is a record exported from the app, or - for standard input.
    """
    from mas.tools.transcripts import review, terminal

    terminal.print_transcript(file, review.json_lines if as_json else review.lines)


@main.command()
@click.argument("bots", nargs=-1, required=True)
@click.option("--variant", default="mas", help="mas, mjolnarmatte or skitgubbe.")
@click.option(
    "--option", "options", multiple=True, metavar="NAME=VALUE", help="A house rule: reserve=12."
)
@click.option(
    "--games",
    type=click.IntRange(1, 10_000_000),
    default=100,
    help="Rounded up, so that each deal is played from every seat.",
)
@click.option("--seed", default=0, help="Chooses the deals.")
@click.option("--jobs", type=click.IntRange(1, 256), show_default="one a core", help="Processes.")
@click.option(
    "--max-moves", type=click.IntRange(1, MAX_MOVES), default=1000, help="Give up a longer game."
)
@click.option(
    "--timeout",
    type=click.FloatRange(0, 86_400, min_open=True),
    default=60,
    callback=_not_nan,
    help="Give up a game when a move takes this many seconds.",
)
@click.option(
    "--save",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Keep every game in this file; the same command then resumes.",
)
@click.option("--json", "as_json", is_flag=True, help="Print JSON instead of a table.")
def arena(**request: Any) -> None:
    """Play BOTS against each other, one for each seat.

    A bot is one of the ten levels (beginner, lisa, olle, casual, nisse, karin, skilled, greta,
    anders, master), simple, flat, master@EFFORT, ismcts@SECONDS, or your own as module:Class or
    file.py:Class.
    """
    from mas.tools.arena import run

    run.arena(**request)


@main.command()
@click.option(
    "--games",
    type=click.IntRange(min=1),
    default=_SHIPPED_TRAINING_GAMES,
    help="Games for each of the two sets of networks. Twice as many more follow at large tables.",
)
@click.option("--seed", default=0, help="Chooses the first weights and the deals.")
@click.option(
    "--out",
    type=_FOLDER,
    default="weights",
    help="The folder to write. The bots read mas/bots/weights.",
)
def train(games: int, seed: int, out: Path) -> None:
    """Train the bots' networks by self-play, on two cores."""
    from mas.tools.training import run

    run.train(games, seed, out)
