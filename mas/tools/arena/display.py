"""A match in the terminal: its progress, and its report as a table."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Table
from rich.text import Text

from mas.engine.rules import write_options
from mas.tools.arena.report import Report

_FAULTS_SHOWN = 5


@contextmanager
def progress(played: int, games: int) -> Iterator[Callable[[], None]]:
    """A bar on standard error, if that is a terminal. Gives the function that counts a game."""
    console = Console(stderr=True)
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task("Playing", total=games, completed=played)
        yield lambda: bar.advance(task)


def show(report: Report) -> None:
    console = Console(markup=False, highlight=False)
    rules = [report["variant"], *write_options(report["options"])]
    console.print(f"{', '.join(rules)}: {report['games']} games, seed {report['seed']}")
    table = Table("bot")
    for heading in ("mas", "loss rate", "95% interval", "ms a move", "p95 ms"):
        table.add_column(heading, justify="right")
    for bot in report["bots"]:
        rates = ["", ""]
        if report["games"]:
            rates = [f"{bot['loss_rate']:.1%}", "{:.1%}-{:.1%}".format(*bot["interval"])]
        times = [f"{bot[key]:.1f}" for key in ("mean_ms", "p95_ms")]
        table.add_row(Text(bot["name"]), str(bot["losses"]), *rates, *times)
    console.print(table)
    if faults := report["faults"]:
        console.print(f"Games that did not finish and are not counted: {len(faults)}")
        for fault in faults[:_FAULTS_SHOWN]:
            console.out(f"Game {fault['game']}: {fault['fault']}\n{json.dumps(fault['record'])}")
        if len(faults) > _FAULTS_SHOWN:
            console.print("--json lists them all.")
