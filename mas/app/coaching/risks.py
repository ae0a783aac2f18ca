"""From the networks' risks, which expect good play, to those that are shown."""

from mas.engine.state import COLLECT
from mas.engine.view import View

_SLIPS = 0.12  # this share of the risk is spread evenly over those who are still in


def allowing_for_slips(risk: float, still_in: int) -> float:
    return risk + _SLIPS * (1 / still_in - risk)


def players_in(view: View) -> int:
    return view.players - (view.phase != COLLECT) * view.hand_sizes.count(0)
