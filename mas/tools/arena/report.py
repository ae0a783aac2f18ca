"""A match's figures."""

import math
from collections.abc import Collection
from dataclasses import asdict
from typing import Any

from mas.tools.arena.games import Match, Outcome

Report = dict[str, Any]

_Z = 1.96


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
