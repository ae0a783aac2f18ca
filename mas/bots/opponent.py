"""An opponent in the app. Habits narrow its moves, and thought or a rule of thumb picks one."""

import random
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from mas.bots.base import Bot, require_turn
from mas.bots.budget import GLANCE, Budget
from mas.bots.habits import Habit, rule_of_thumb
from mas.bots.loading import load_search
from mas.bots.repetition import way_out
from mas.engine.cards import RANKS
from mas.engine.moves import DONE, Move
from mas.engine.view import View

LOW_CARDS = sum(RANKS[:5])  # 2 to 6


class Style(NamedTuple):
    habits: Mapping[Habit, float]  # how often each one is followed when it applies
    care: float  # the share of moves that are thought about
    lapses: float = 0  # the share of those in which it has lost track of the low cards
    budget: Budget = GLANCE

    def scaled(self, effort: float) -> "Style":
        return self._replace(budget=self.budget.scaled(effort))


class Opponent(Bot):
    """Makes forced moves at once, and never goes round in circles."""

    def __init__(self, style: Style, seed: int = 0) -> None:
        super().__init__(seed)
        self._style = style

    def think(self, view: View) -> Iterator[Move]:
        require_turn(view)
        if len(view.legal_moves) == 1:
            yield view.legal_moves[0]
            return
        rng = self.rng(view)
        if move := way_out(view, rng):
            yield move
            return
        for habit, share in self._style.habits.items():
            if rng.random() < share and (favoured := habit(view)):
                view = replace(view, legal_moves=tuple(favoured))
                break
        yield (plain := Move(rule_of_thumb(view)))
        if len(view.legal_moves) > 1 and rng.random() < self._style.care:
            yield from (plain for _ in load_search())
            yield from map(Move, self._search(view, rng))

    def _search(self, view: View, rng: random.Random) -> Iterator[int]:
        from mas.bots.search import Search

        budget = self._style.budget.for_table(view.players)
        if DONE in view.legal_moves:  # a pause would tell the table that the drawn card fits
            budget = GLANCE
        forgotten = LOW_CARDS if rng.random() < self._style.lapses else 0
        search = Search(view, rng, budget, forgotten)
        for _ in search.decide():
            yield search.best
        yield search.best
