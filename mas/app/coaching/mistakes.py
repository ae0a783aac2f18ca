"""What a move cost, judged by what its player could know."""

from collections.abc import Generator, Iterable
from typing import NamedTuple

from mas.app.coaching.facts import Reason
from mas.app.coaching.reasons import reason_to_prefer
from mas.bots.appraisal import Appraisal
from mas.engine.moves import Move
from mas.engine.view import View

_MOST_MARKED = 6
_WORTH_MARKING = 0.06  # a smaller rise in risk is within what the search can be wrong by


class Mistake(NamedTuple):
    step: int
    seat: int
    played: int
    better: int
    played_risk: float
    better_risk: float
    proved: bool  # the better move wins by force, and the one played loses by force
    reason: Reason  # for the better move

    @property
    def cost(self) -> float:
        return self.played_risk - self.better_risk


def appraised(step: int, view: View, played: int, effort: float) -> Generator[None, None, Mistake]:
    """A move beside the best one. A good move makes a `Mistake` that costs nothing."""
    # Each effort has its own guesses, so that a second look does not repeat the first's luck.
    appraisal = Appraisal(view, effort, seed=round(1000 * effort))
    yield from appraisal.work()
    best, move = appraisal.best, Move(played)
    risks, proofs = appraisal.risks, appraisal.proved
    proved = proofs.get(best) is True and proofs.get(move) is False
    reason = reason_to_prefer(view, best, move)
    return Mistake(step, view.seat, move, best, risks[move], risks[best], proved, reason)


def costliest(mistakes: Iterable[Mistake], count: int, players: int) -> list[Mistake]:
    """The worst few. Each seat has its share first, so that one bad player can't fill the list."""
    worst = sorted(mistakes, key=lambda mistake: (-mistake.cost, mistake.step))
    room, first, rest = [count // players] * players, [], []
    for mistake in worst:
        room[mistake.seat] -= 1
        if room[mistake.seat] >= 0:
            first.append(mistake)
        else:
            rest.append(mistake)
    return [*first, *rest][:count]


def marked(mistakes: Iterable[Mistake], players: int) -> list[Mistake]:
    """The mistakes to show, in the order that they were made."""
    costly = (mistake for mistake in mistakes if mistake.cost >= _WORTH_MARKING)
    return sorted(costliest(costly, _MOST_MARKED, players))
