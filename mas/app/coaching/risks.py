"""The networks' risks expect good play; those that are shown allow for slips."""

from collections.abc import Sequence
from math import exp, log

from mas.bots.ladder import RUNGS
from mas.bots.runs import count_runs
from mas.engine.cards import DECK
from mas.engine.state import COLLECT, State
from mas.engine.view import View

TRUST = 0.5  # in the networks' log-odds, which make a lead seem to decide more than it does
SUREST = 0.9999

# Slips spread a share of the risk evenly over those who are still in.
_USUAL_SLIPS = 0.3  # of a person
_RUNG_SLIPS = (0.6, 0.36, 0.31, 0.26, 0.23, 0.17, 0.13, 0.03, 0.02, 0)
_SLIPS = {rung.level: slips for rung, slips in zip(RUNGS, _RUNG_SLIPS, strict=True)}
_CROWD_SLIPS = 0.5  # anyone's, among three or more with every card still in play


def allowing_for_slips(risk: float, still_in: int) -> float:
    return risk + _USUAL_SLIPS * (1 / still_in - risk)


def as_played_by(levels: Sequence[str | None], state: State, risks: Sequence[float]) -> list[float]:
    """Every seat's risk, when each one's slips hand it a part of the others'."""
    slips = [_SLIPS.get(level or "", _USUAL_SLIPS) for level in levels]
    is_in, in_play = [True] * len(levels), 1.0
    if state.phase != COLLECT:  # with one play left, there is nothing to get wrong
        plays = map(count_runs if state.rules.runs else int.bit_count, state.hands)
        slips = [own * (1 - 1 / max(left, 1)) for own, left in zip(slips, plays, strict=True)]
        is_in, in_play = [*map(bool, state.hands)], sum(state.hands).bit_count() / DECK.bit_count()
    still_in = sum(is_in)
    crowd = _CROWD_SLIPS * in_play**2 * (still_in > 2)
    slips = [own + (1 - own) * crowd * counts for own, counts in zip(slips, is_in, strict=True)]
    return [
        risk + (own - risk * sum(slips)) / still_in for risk, own in zip(risks, slips, strict=True)
    ]


def players_in(view: View) -> int:
    return view.players - (view.phase != COLLECT) * view.hand_sizes.count(0)


def log_odds(risk: float, surest: float = 0.99) -> float:
    risk = min(max(risk, 1 - surest), surest)
    return log(risk / (1 - risk))


def risk_at(odds: float) -> float:
    """From log-odds."""
    return 1 / (1 + exp(-odds))
