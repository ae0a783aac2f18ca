"""`mas arena`: bots play each other on duplicate deals."""

import contextlib
import json
import os
import sys
from pathlib import Path

import click
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from mas.engine.errors import MasError
from mas.engine.record import MAX_MOVES
from mas.engine.rules import Rules
from mas.tools.arena import report
from mas.tools.arena.entrants import ArenaError, maker
from mas.tools.arena.games import Match, Outcome
from mas.tools.arena.journal import Journal
from mas.tools.arena.workers import play_all

_INTERRUPTED = 130


@click.command("arena", context_settings={"show_default": True})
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
@click.option("--jobs", type=click.IntRange(1, 256), help="Processes.  [default: one a core]")
@click.option(
    "--max-moves", type=click.IntRange(1, MAX_MOVES), default=1000, help="Give up a longer game."
)
@click.option(
    "--timeout",
    type=click.FloatRange(0, 86_400, min_open=True),
    default=60,
    help="Give up a game when a move takes this many seconds.",
)
@click.option(
    "--save",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Keep results in this file; the same command then resumes.",
)
@click.option("--json", "as_json", is_flag=True, help="Print JSON instead of a table.")
def command(
    bots: tuple[str, ...],
    variant: str,
    options: tuple[str, ...],
    games: int,
    seed: int,
    jobs: int | None,
    max_moves: int,
    timeout: float,
    save: Path | None,
    as_json: bool,
) -> None:
    """Play BOTS against each other, one for each seat.

    A bot is beginner, casual, skilled, master, simple, flat, master@EFFORT, ismcts@SECONDS, or
    your own as module:Class.
    """
    games += -games % len(bots)
    outcomes: dict[int, Outcome] = {}
    try:
        rules = Rules.of(variant, dict(map(_house_rule, options)))
        rules.check_seats(len(bots))
        with contextlib.redirect_stdout(sys.stderr):
            for bot in bots:
                maker(bot)
        match = Match(list(bots), rules.variant, rules.house_rules, seed, max_moves)
        journal = Journal(save, match) if save else None
        if journal:
            outcomes = {number: old for number, old in journal.outcomes.items() if number < games}
        with contextlib.suppress(KeyboardInterrupt):
            _play(match, games, outcomes, journal, jobs or os.cpu_count() or 1, timeout)
    except (ArenaError, MasError, OSError) as error:
        raise click.ClickException(str(error)) from None

    figures = report.summarise(match, outcomes.values())
    if as_json:
        click.echo(json.dumps(figures, indent=2))
    else:
        report.show(figures, Console(markup=False, highlight=False))
    if len(outcomes) < games:
        advice = "The same command resumes." if save else "With --save, a run can be resumed."
        click.echo(f"Stopped after {len(outcomes)} of {games} games. {advice}", err=True)
        sys.exit(_INTERRUPTED)
    if figures["faults"]:
        sys.exit(1)


def _house_rule(text: str) -> tuple[str, object]:
    name, equals, value = (part.strip() for part in text.lower().partition("="))
    if not equals:
        raise ArenaError(f"An option is written NAME=VALUE, such as reserve=12, not “{text}”")
    try:
        return name, json.loads(value)  # numbers, true and false
    except ValueError:
        return name, value


def _play(
    match: Match,
    games: int,
    outcomes: dict[int, Outcome],
    journal: Journal | None,
    processes: int,
    timeout: float,
) -> None:
    left = ((match, number) for number in range(games) if number not in outcomes)
    console = Console(stderr=True)
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    with (
        Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar,
        contextlib.closing(play_all(left, processes, timeout)) as results,
    ):
        task = bar.add_task("Playing", total=games, completed=len(outcomes))
        for outcome in results:
            outcomes[outcome.number] = outcome
            if journal:
                journal.add(outcome)
            bar.advance(task)
