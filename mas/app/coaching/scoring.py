"""A skill score: what a player's choices cost, each as a share of what was at stake in it."""

from collections import Counter
from collections.abc import Generator, Iterable, Mapping
from typing import NamedTuple

from mas.app.coaching.decisions import Decision, replay
from mas.app.coaching.habits import habit_of
from mas.app.coaching.luck import risks_from_cards
from mas.app.coaching.opinion import glance
from mas.app.coaching.risks import log_odds
from mas.app.coaching.scale import ERRORS
from mas.app.play.skill import TOP_SCORE, Judged, Skill, Skills
from mas.engine.game import Game
from mas.engine.state import COLLECT
from mas.engine.view import View

_EFFORT = 1.5  # with less, master's search looks no better than the network's first impression
_SMALL_STAKE = 0.02  # in log-odds; a decision with this much at stake counts half
_COLLECTING_WEIGHT = 0.65  # its judgement is less sure
_WORST_SHARE = 2
_DAMPING = 0.5  # so that one blunder does not outweigh many good moves
_SUREST = 0.9999
_TELLING_COST = 0.08  # a smaller one says nothing about habits


class Errors(NamedTuple):
    """One seat's decisions, summed up."""

    mean: float  # 0 if every move was the best, and more for worse ones
    choices: int
    habits: dict[str, int]


def judge_ahead(game: Game, seats: Iterable[int], judged: Judged) -> Generator[None, None, None]:
    """Do the costly part for the decisions made so far, so that little is left at the end."""
    replayed = yield from replay(game)
    for seat in seats:
        for decision in replayed.of_seat(seat):
            yield from _risks(decision.view, judged)


def skills_of(
    game: Game, seats: Iterable[int], judged: Judged | None = None
) -> Generator[None, None, Skills]:
    replayed = yield from replay(game)
    cards = yield from risks_from_cards(replayed)
    skills: Skills = {}
    for seat in seats:
        skills[seat] = None
        if errors := (yield from errors_in(replayed.of_seat(seat), judged or {})):
            score = score_of(errors.mean, ERRORS[table_of(game)])
            skills[seat] = Skill(score, errors.choices, round(100 * cards[seat]), errors.habits)
    return skills


def table_of(game: Game) -> tuple[bool, int]:
    """Errors are compared within a kind of table. Larger ones are like that of four."""
    return game.rules.runs, min(game.players, 4)


def score_of(error: float, ends: tuple[float, float]) -> int:
    best, worst = ends
    return min(max(round(TOP_SCORE * (worst - error) / (worst - best)), 0), TOP_SCORE)


def errors_in(decisions: list[Decision], judged: Judged) -> Generator[None, None, Errors | None]:
    """None if nothing was at stake in any of them."""
    total = weights = 0.0
    choices, habits = 0, Counter[str]()
    for decision in decisions:
        view, played = decision.view, decision.played
        risks = yield from _risks(view, judged)
        weight = _weight(risks) * (_COLLECTING_WEIGHT if view.phase == COLLECT else 1)
        total += weight * _share(risks, played) ** _DAMPING
        weights, choices = weights + weight, choices + (weight > 0)
        best = min(risks, key=risks.__getitem__)
        cost = risks[played] - risks[best]
        if cost >= _TELLING_COST and (habit := habit_of(view, played, best)):
            habits[habit] += round(100 * cost)
    return Errors(total / weights, choices, dict(habits)) if weights else None


def _risks(view: View, judged: Judged) -> Generator[None, None, dict[int, float]]:
    yield
    if view not in judged:
        judged[view] = (yield from glance(view, _EFFORT)).risks
    return judged[view]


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
