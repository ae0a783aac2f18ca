"""The reason for the best move: what it is for, and what is wrong with another."""

from collections.abc import Iterator

from mas.app.coaching.opinion import Opinion
from mas.app.coaching.reasons import collecting, facts, shedding
from mas.app.coaching.reasons.trial import Contrast
from mas.app.play.claims import Claim, Reason
from mas.bots.simple import simple_move
from mas.engine.state import COLLECT
from mas.engine.view import View


def contrasts(view: View, better: int, other: int) -> Iterator[Contrast]:
    """Every fact that speaks for one legal move and against another, the most telling first."""
    phase = collecting if view.phase == COLLECT else shedding
    for merit, drawback in phase.contrasts(view, better, other):
        yield merit, drawback._replace(other=other)


def reason_against(opinion: Opinion, other: int) -> Reason:
    """Why the best move beats this one."""
    if opinion.throws_away_win(other):
        last_resort = Claim(facts.FORCES_WIN), Claim(facts.LOSES_BY_FORCE, other=other)
    else:
        last_resort = Claim(facts.LOOKS_BETTER), Claim(facts.LOOKS_WORSE, other=other)
    return next(contrasts(opinion.view, opinion.best, other), last_resort)


def reason_for(opinion: Opinion) -> Reason:
    """The best move beside the natural one, which is the cheapest, or else the next best."""
    view, best = opinion.view, opinion.best
    others = [move for move in opinion.ranking if move != best]
    if not others:
        return (Claim(facts.ONLY_MOVE),)
    worse = [move for move in others if not opinion.is_as_good(move)]
    if not worse:
        return (Claim(facts.ALL_LOSE if opinion.is_lost else facts.ALL_EQUAL),)
    cheapest = simple_move(view.legal_moves, view.trump)
    reason = reason_against(opinion, cheapest if cheapest in worse else worse[0])
    equal = cheapest if cheapest in others and cheapest not in worse else others[0]
    return reason if equal in worse else (*reason, Claim(facts.AS_GOOD, other=equal))
