"""A skill score: what a player's choices cost, each as a share of what was at stake in it."""

from collections import Counter
from collections.abc import Generator, Iterable, Mapping
from math import sqrt
from typing import NamedTuple

from mas.app.coaching.decisions import Decision, replay
from mas.app.coaching.habits import habits_in
from mas.app.coaching.luck import risks_from_cards
from mas.app.coaching.opinion import glance
from mas.app.coaching.risks import SUREST, TRUST, log_odds, risk_at
from mas.app.coaching.scale import ERRORS
from mas.app.play.skill import TOP_SCORE, Judged, Skill, Skills
from mas.bots.simple import simple_move
from mas.engine.game import Game
from mas.engine.moves import PICKUP
from mas.engine.view import View

_EFFORT = 1.5  # with less, master's search looks no better than the network's first impression
_SMALL_STAKE = 0.02  # in log-odds; a decision with this much at stake counts half
_COLLECTING_WEIGHT = 0.65  # its judgement is less sure
_NOISE = 0.1  # added to a stake, so that a trifle is never a large share of it
_WASTE = 0.5  # what a move pays extra for being worse than the cheapest play
_WORST_SHARE = 3
_DAMPING = 0.5  # so that one blunder does not outweigh many good moves
_UPHILL = 0.15  # every player errs this much more when far behind, and less when far ahead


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
        weight = _weight(view, risks)
        total += weight * _error(view, risks, played)
        weights, choices = weights + weight, choices + (weight > 0)
        for habit, cost in habits_in(view, played, risks):
            habits[habit] += round(100 * cost)
    return Errors(total / weights, choices, dict(habits)) if weights else None


def _risks(view: View, judged: Judged) -> Generator[None, None, dict[int, float]]:
    yield
    if view not in judged:
        judged[view] = (yield from glance(view, _EFFORT)).risks
    return judged[view]


def _costs(risks: Mapping[int, float]) -> dict[int, float]:
    """In log-odds, where a move costs about as much with good cards as with bad."""
    logits = {move: log_odds(risk, SUREST) for move, risk in risks.items()}
    least = min(logits.values())
    return {move: logit - least for move, logit in logits.items()}


def _stake(risks: Mapping[int, float]) -> float:
    """What a move by lot would cost."""
    return sum(_costs(risks).values()) / len(risks)


def _behind(risks: Mapping[int, float]) -> float:
    """From -1 in a game that is won to 1 in one that is lost."""
    return 2 * risk_at(TRUST * log_odds(min(risks.values()), SUREST)) - 1


def _weight(view: View, risks: Mapping[int, float]) -> float:
    stake, openness = _stake(risks), sqrt(1 - _behind(risks) ** 2)
    phase = _COLLECTING_WEIGHT if view.trump is None else 1
    return phase * openness * stake / (stake + _SMALL_STAKE)


def _error(view: View, risks: Mapping[int, float], played: int) -> float:
    share = min(_blame(view, _costs(risks), played) / (_stake(risks) + _NOISE), _WORST_SHARE)
    return float(share**_DAMPING / (1 + _UPHILL * _behind(risks)))


def _blame(view: View, costs: Mapping[int, float], played: int) -> float:
    """A finesse pays only with good play afterwards, but waste costs whoever plays on."""
    cost = costs[played]
    if view.trump is None:
        return cost
    best_play = min(each for move, each in costs.items() if move != PICKUP)
    cheapest = costs[simple_move(view.legal_moves, view.trump)]
    return (cost + max(cost - best_play, 0)) / 2 + _WASTE * max(cost - cheapest, 0)
