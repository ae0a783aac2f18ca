"""A skill score: what a player's choices cost, each as a share of what was at stake in it."""

from collections import Counter
from collections.abc import Generator, Iterable, Mapping
from typing import NamedTuple

from mas.app.coaching.decisions import Decision, replay
from mas.app.coaching.habits import habit_of
from mas.app.coaching.luck import risks_from_cards
from mas.app.coaching.opinion import first_impression, glance
from mas.app.coaching.risks import log_odds
from mas.app.coaching.scale import ERRORS
from mas.app.play.skill import TOP_SCORE, Skill, Skills
from mas.engine.game import Game
from mas.engine.state import COLLECT

# Efforts, where 1 is about what master spends on a move.
_COLLECTING_EFFORT, _SHEDDING_EFFORT = 0.25, 1.0
_ALL_SHEDDING_EFFORT = 10  # for one seat

_SMALL_STAKE = 0.02  # in log-odds; a decision with this much at stake counts half
_COLLECTING_WEIGHT = 0.65  # its judgement is less sure
_WORST_SHARE = 2
_SUREST = 0.9999
_TELLING_COST = 0.08  # a smaller one says nothing about habits


class Errors(NamedTuple):
    """One seat's decisions, summed up."""

    mean: float  # 0 if every move was the best, and about 1 for moves by lot
    choices: int
    habits: dict[str, int]


def skills_of(game: Game, seats: Iterable[int]) -> Generator[None, None, Skills]:
    replayed = yield from replay(game)
    cards = yield from risks_from_cards(replayed)
    skills: Skills = {}
    for seat in seats:
        skills[seat] = None
        if errors := (yield from errors_in(replayed.of_seat(seat))):
            score = score_of(errors.mean, ERRORS[table_of(game)])
            skills[seat] = Skill(score, errors.choices, round(100 * cards[seat]), errors.habits)
    return skills


def table_of(game: Game) -> tuple[bool, int]:
    """Errors are compared within a kind of table. Larger ones are like that of four."""
    return game.rules.runs, min(game.players, 4)


def score_of(error: float, ends: tuple[float, float]) -> int:
    best, worst = ends
    return min(max(round(TOP_SCORE * (worst - error) / (worst - best)), 0), TOP_SCORE)


def errors_in(decisions: list[Decision]) -> Generator[None, None, Errors | None]:
    """None if nothing was at stake in any of them."""
    shedding = sum(decision.state.phase != COLLECT for decision in decisions)
    effort = min(_SHEDDING_EFFORT, _ALL_SHEDDING_EFFORT / max(shedding, 1))
    total = weights = 0.0
    choices, habits = 0, Counter[str]()
    for decision in decisions:
        view, played = decision.view, decision.played
        if view.phase == COLLECT:
            # Trial tricks are noisy, so a move is only as bad as the kinder of two judges says.
            risks = first_impression(view)
            weight = _COLLECTING_WEIGHT * _weight(risks)
            yield
            if _share(risks, played):
                tried = (yield from glance(view, _COLLECTING_EFFORT)).risks
                risks = min(risks, tried, key=lambda either: _share(either, played))
        else:
            risks = (yield from glance(view, effort)).risks
            weight = _weight(risks)
        total += weight * _share(risks, played)
        weights, choices = weights + weight, choices + (weight > 0)
        best = min(risks, key=risks.__getitem__)
        cost = risks[played] - risks[best]
        if cost >= _TELLING_COST and (habit := habit_of(view, played, best)):
            habits[habit] += round(100 * cost)
    return Errors(total / weights, choices, dict(habits)) if weights else None


def _costs(risks: Mapping[int, float]) -> dict[int, float]:
    """In log-odds, where a move costs about as much with good cards as with bad."""
    logits = {move: log_odds(risk, _SUREST) for move, risk in risks.items()}
    least = min(logits.values())
    return {move: logit - least for move, logit in logits.items()}


def _stake(risks: Mapping[int, float]) -> float:
    """What a move by lot would cost."""
    return sum(_costs(risks).values()) / len(risks)


def _weight(risks: Mapping[int, float]) -> float:
    stake = _stake(risks)
    return stake / (stake + _SMALL_STAKE)


def _share(risks: Mapping[int, float], played: int) -> float:
    cost = _costs(risks)[played]
    return cost and min(cost / _stake(risks), _WORST_SHARE)
