"""The two strong levels. They search, and differ in memory and in how long they think."""

import random
from collections.abc import Iterator

from mas.bots import budget
from mas.bots.base import Level
from mas.bots.loading import load_search
from mas.bots.simple import simple_move
from mas.engine.cards import RANKS
from mas.engine.moves import DONE
from mas.engine.view import View


class Master(Level):
    """Remembers every card that has been face up."""

    budget = budget.MASTER
    forgotten = 0

    def consider(self, view: View, rng: random.Random) -> Iterator[int]:
        yield (plain := simple_move(view.legal_moves, view.trump))
        yield from (plain for _ in load_search())
        from mas.bots.search import Search

        allowed = self.budget.for_adding() if DONE in view.legal_moves else self.budget
        search = Search(view, rng, allowed, self.forgotten)
        for _ in search.decide():
            yield search.best
        yield search.best


class Skilled(Master):
    """Remembers where the tens and everything higher went."""

    budget = budget.SKILLED
    forgotten = sum(RANKS[:8])
