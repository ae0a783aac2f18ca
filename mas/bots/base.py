"""What every bot is: a function from a seat's view to a move, which may think in slices."""

import random
from abc import ABC, abstractmethod
from collections.abc import Iterator

from mas.engine.moves import Move
from mas.engine.view import View


class Bot(ABC):
    def __init__(self, seed: int = 0) -> None:
        self.seed = seed

    @abstractmethod
    def think(self, view: View) -> Iterator[Move]:
        """Yield the best move so far, every millisecond or so. The caller owns the clock."""

    def choose(self, view: View) -> Move:
        """The move after all thinking. It depends on the seed and the view alone."""
        require_turn(view)
        *_, move = self.think(view)
        return move

    def rng(self, view: View) -> random.Random:
        """Random numbers that are the same whenever this seed meets this view."""
        return random.Random(f"{self.seed} {view.seat} {len(view.history)} {view.known}")


def require_turn(view: View) -> None:
    if not view.legal_moves:
        raise ValueError(f"It is not seat {view.seat}'s turn")
