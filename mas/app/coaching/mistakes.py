"""What a move cost, judged by what its player could know."""

from collections.abc import Generator
from typing import NamedTuple

from mas.app.coaching.decisions import Decision
from mas.app.coaching.opinion import Opinion, look, second_look
from mas.app.coaching.reasons.choice import reason_against
from mas.app.coaching.risks import allowing_for_slips, players_in
from mas.app.play.claims import Reason

WORTH_MARKING = 0.05  # a smaller rise in risk is within what the search can be wrong by


class Mistake(NamedTuple):
    step: int
    seat: int
    played: int
    better: int
    cost: float  # how much riskier the move was than the better one
    proved: bool  # the better move wins by force, and the one played loses by force
    reason: Reason


def mistake_in(decision: Decision) -> Generator[None, None, Mistake | None]:
    opinion = yield from look(decision.view)
    opinion = yield from second_look(opinion, decision.played)
    return mistake_by(opinion, decision.step, decision.played)


def mistake_by(opinion: Opinion, step: int, played: int) -> Mistake | None:
    """None for a move that is good enough."""
    if opinion.cost(played) < WORTH_MARKING:
        return None
    view, proved = opinion.view, opinion.throws_away_win(played)
    worse, better = (
        allowing_for_slips(opinion.risks[move], players_in(view)) for move in (played, opinion.best)
    )
    cost, reason = 1.0 if proved else worse - better, reason_against(opinion, played)
    return Mistake(step, view.seat, played, opinion.best, cost, proved, reason)
