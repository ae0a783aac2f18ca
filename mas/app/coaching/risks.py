"""The networks' risks expect good play; those that are shown allow for slips."""

from math import exp, log

from mas.engine.state import COLLECT
from mas.engine.view import View

_SLIPS = 0.3  # this share of the risk is spread evenly over those who are still in


def allowing_for_slips(risk: float, still_in: int) -> float:
    return risk + _SLIPS * (1 / still_in - risk)


def players_in(view: View) -> int:
    return view.players - (view.phase != COLLECT) * view.hand_sizes.count(0)


def log_odds(risk: float, surest: float = 0.99) -> float:
    risk = min(max(risk, 1 - surest), surest)
    return log(risk / (1 - risk))


def risk_at(odds: float) -> float:
    """From log-odds."""
    return 1 / (1 + exp(-odds))
