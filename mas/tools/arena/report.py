"""A match's figures, as data and as a table."""

import json
import math
from collections.abc import Collection
from dataclasses import asdict
from typing import Any

from rich.console import Console
from rich.table import Table
from rich.text import Text

from mas.tools.arena.games import Match, Outcome

Report = dict[str, Any]

_Z = 1.96
_FAULTS_SHOWN = 5


def interval(losses: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a loss rate."""
    middle = losses + _Z**2 / 2
    spread = _Z * math.sqrt(losses * (games - losses) / games + _Z**2 / 4)
    return max(0, middle - spread) / (games + _Z**2), min(1, (middle + spread) / (games + _Z**2))


def summarise(match: Match, outcomes: Collection[Outcome]) -> Report:
    finished = [outcome for outcome in outcomes if outcome.fault is None]
    games, bots = len(finished), []
    for entrant, name in enumerate(match.entrants):
        losses = sum(outcome.loser == entrant for outcome in finished)
        micros = sorted(time for outcome in outcomes for time in outcome.micros[entrant]) or [0]
        bots.append(
            {
                "name": name,
                "losses": losses,
                "loss_rate": losses / games if games else None,
                "interval": interval(losses, games) if games else None,
                "mean_ms": round(sum(micros) / len(micros) / 1000, 2),
                "p95_ms": round(micros[math.ceil(len(micros) * 0.95) - 1] / 1000, 2),
            }
        )
    return {
        **asdict(match),
        "games": games,
        "longest_game": max((outcome.moves for outcome in finished), default=0),
        "bots": bots,
        "faults": [
            {"game": outcome.number, "fault": outcome.fault, "record": outcome.record}
            for outcome in sorted(outcomes, key=lambda outcome: outcome.number)
            if outcome.fault is not None
        ],
    }


def show(report: Report, console: Console) -> None:
    rules = [report["variant"], *(f"{name}={value}" for name, value in report["options"].items())]
    console.print(f"{', '.join(rules)}: {report['games']} games, seed {report['seed']}")
    table = Table("bot")
    for heading in ("mas", "loss rate", "95% interval", "ms a move", "p95 ms"):
        table.add_column(heading, justify="right")
    for bot in report["bots"]:
        rates = ["", ""]
        if report["games"]:
            rates = [f"{bot['loss_rate']:.1%}", "{:.1%}–{:.1%}".format(*bot["interval"])]
        times = [f"{bot[key]:.1f}" for key in ("mean_ms", "p95_ms")]
        table.add_row(Text(bot["name"]), str(bot["losses"]), *rates, *times)
    console.print(table)
    if faults := report["faults"]:
        console.print(f"Games that did not finish and are not counted: {len(faults)}")
        for fault in faults[:_FAULTS_SHOWN]:
            console.out(f"Game {fault['game']}: {fault['fault']}\n{json.dumps(fault['record'])}")
        if len(faults) > _FAULTS_SHOWN:
            console.print("--json lists them all.")
