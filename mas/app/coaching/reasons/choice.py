"""The reason for the best move: what it is for, and what is wrong with another."""

from collections.abc import Iterator

from mas.app.coaching.opinion import Opinion
from mas.app.coaching.reasons import collecting, facts, shedding
from mas.app.coaching.reasons.trial import Contrast
from mas.app.play.claims import Claim, Reason
from mas.bots.simple import simple_move
from mas.engine.state import COLLECT
from mas.engine.view import View

_CLEARLY_WORSE = 0.025  # a smaller difference in risk may be the search's own noise
_TOO_MILD_FOR_A_WIN = (facts.SAVES, facts.KEEPS_TOP, facts.KEEPS_GUARD, facts.FITS_NOTHING)


def contrasts(view: View, better: int, other: int) -> Iterator[Contrast]:
    """Every fact that speaks for one legal move and against another, the most telling first."""
    phase = collecting if view.phase == COLLECT else shedding
    for merit, drawback in phase.contrasts(view, better, other):
        yield merit, drawback._replace(other=other)


def reason_against(opinion: Opinion, other: int) -> Reason:
    """Why the best move beats this one."""
    found = contrasts(opinion.view, opinion.best, other)
    if opinion.throws_away_win(other):
        proof = Claim(facts.FORCES_WIN), Claim(facts.LOSES_BY_FORCE, other=other)
        return next((pair for pair in found if pair[0].text not in _TOO_MILD_FOR_A_WIN), proof)
    return next(found, (Claim(facts.LOOKS_BETTER), Claim(facts.LOOKS_WORSE, other=other)))


def reason_for(opinion: Opinion) -> Reason:
    """The best move beside the natural one, which is the cheapest that is really worse."""
    view, best = opinion.view, opinion.best
    others = [move for move in opinion.ranking if move != best]
    if not others:
        return (Claim(facts.ONLY_MOVE),)
    if view.phase != COLLECT and best == view.known[view.seat]:
        return (Claim(facts.GOES_OUT),)
    worse = [move for move in others if opinion.cost(move) >= _CLEARLY_WORSE]
    if not worse:
        return (Claim(_all_equal(opinion)),)
    reason = reason_against(opinion, _natural(opinion, worse))
    if not (equals := [move for move in others if opinion.is_as_good(move)]):
        return reason
    equal = _natural(opinion, equals)
    as_good = Claim(facts.AS_GOOD, other=equal)
    # What speaks against an equal move too can't be what makes another one worse.
    shared = {(merit, drawback.text) for merit, drawback in contrasts(view, best, equal)}
    if (reason[0], reason[1].text) not in shared:
        return (*reason, as_good)
    if equal != _natural(opinion, others):
        return reason
    rest = (pair for move in worse for pair in contrasts(view, best, move))
    return (*next((pair for pair in rest if (pair[0], pair[1].text) not in shared), ()), as_good)


def _natural(opinion: Opinion, moves: list[int]) -> int:
    view = opinion.view
    cheapest = simple_move(view.legal_moves, view.trump)
    if cheapest in moves:
        return cheapest
    return simple_move(moves, None) if view.phase == COLLECT else opinion.plainest(moves)


def _all_equal(opinion: Opinion) -> str:
    if opinion.is_lost:
        return facts.ALL_LOSE
    if opinion.is_hopeless and opinion.view.phase != COLLECT:
        is_plainest = opinion.best == opinion.plainest(opinion.risks)
        return facts.FAR_BEHIND if is_plainest else facts.HOLDS_OUT
    return facts.FAR_AHEAD if opinion.is_safe else facts.ALL_EQUAL
