"""An opinion as a hint."""

from mas.app.coaching.opinion import Opinion
from mas.app.coaching.reasons.choice import reason_for
from mas.app.coaching.risks import allowing_for_slips, players_in
from mas.app.play.frames import Advice

_MOST_COMPARED = 5  # moves


def advice_from(opinion: Opinion) -> Advice:
    ranking = opinion.ranking[:_MOST_COMPARED]
    risks = tuple((move, _percent(opinion, move)) for move in ranking)
    return Advice(opinion.best, reason_for(opinion), risks)


def _percent(opinion: Opinion, move: int) -> int:
    """Only a certainty reads as 0 or 100."""
    if move in opinion.proved:
        return round(100 * opinion.risks[move])
    return round(100 * allowing_for_slips(opinion.risks[move], players_in(opinion.view)))
