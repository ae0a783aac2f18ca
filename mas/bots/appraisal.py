"""Master's opinions as figures, for hints and reviews. Risk is the chance of becoming mas."""

from collections.abc import Iterator

from mas.bots.budget import APPRAISAL
from mas.bots.evaluator import CERTAIN, shipped_evaluator
from mas.bots.levels import make_bot
from mas.bots.search import Search
from mas.engine.moves import Move
from mas.engine.state import State
from mas.engine.view import View


class Appraisal:
    """The risk after each legal move, judged from the view of the player due.

    An `effort` of 1 takes about 15 ms in CPython, and twice that in a two-player ending.
    """

    def __init__(self, view: View, effort: float = 1.0, seed: int = 0) -> None:
        if not view.legal_moves:
            raise ValueError(f"It is not seat {view.seat}'s turn")
        rng = make_bot("master", seed).rng(view)
        self._search = Search(view, rng, APPRAISAL.scaled(effort))

    def work(self) -> Iterator[None]:
        """Do the thinking, with a pause at least every millisecond or two."""
        return self._search.weigh_all()

    @property
    def best(self) -> Move:
        return Move(self._search.best)

    @property
    def risks(self) -> dict[Move, float]:
        """From 0 to 1 for every legal move, once the work is done; exact where proved."""
        estimates = {Move(move): risk / CERTAIN for move, risk in self._search.risks.items()}
        return estimates | {move: float(not won) for move, won in self.proved.items()}

    @property
    def proved(self) -> dict[Move, bool]:
        """The moves that are proved to win (True) or to lose against best play (False)."""
        return {Move(move): won for move, won in self._search.wins.items()}


def seat_risks(state: State) -> list[float]:
    """Each seat's risk with all hands open, at a glance. The risks add up to 1."""
    evaluator = shipped_evaluator(state.rules.runs)
    state = state.copy()
    evaluator.finish_trick(state)
    return [risk / CERTAIN for risk in evaluator.risks(state)]
