"""What a move cost, judged by what its player could know."""

from collections.abc import Generator
from typing import NamedTuple

from mas.app.coaching.opinion import look, second_look
from mas.app.coaching.reasons.choice import reason_against
from mas.app.coaching.risks import allowing_for_slips, players_in
from mas.app.play.claims import Reason
from mas.engine.view import View

WORTH_MARKING = 0.06  # a smaller rise in risk is within what the search can be wrong by


class Mistake(NamedTuple):
    step: int
    seat: int
    played: int
    better: int
    cost: float  # how much riskier the move was than the better one
    proved: bool  # the better move wins by force, and the one played loses by force
    reason: Reason


def mistake_in(view: View, step: int, played: int) -> Generator[None, None, Mistake | None]:
    """None for a move that is good enough."""
    opinion = yield from look(view)
    opinion = yield from second_look(opinion, played)
    if opinion.cost(played) < WORTH_MARKING:
        return None
    proved = opinion.throws_away_win(played)
    worse, better = (
        allowing_for_slips(opinion.risks[move], players_in(view)) for move in (played, opinion.best)
    )
    cost, reason = 1.0 if proved else worse - better, reason_against(opinion, played)
    return Mistake(step, view.seat, played, opinion.best, cost, proved, reason)
