"""Weighing a seat's moves: by trial tricks while collecting, then by look-ahead and by proof."""

import random
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice

from mas.bots.budget import Budget
from mas.bots.candidates import candidates, extravagance_in
from mas.bots.guessing import guess, is_open
from mas.bots.judge import CERTAIN, CHOICE_GAIN, risk_of, shipped_judge
from mas.bots.network import ONE
from mas.bots.solver import Solver, solvable
from mas.bots.tree import Node, deepen
from mas.engine import core
from mas.engine.state import COLLECT, State
from mas.engine.view import View

_ELIMINATIONS = 3  # how many times the worse moves drop out of the trials
_INSTINCT_TRIALS = 4  # how many trials the network's first impression counts as
_GUESSES = 8  # deals to look ahead in when some cards are hidden
_THRIFT = CERTAIN // 10_000  # the risk accepted for each point of extravagance saved
_GLANCE = 6  # slices for an easy proof
_SMALL_ENDING = {True: 18, False: 22}  # cards, with and without runs
_WORTH_SOLVING = 30  # cards


class Search:
    """One decision. `best`, `risks` and `wins` improve while one of the generators runs."""

    def __init__(self, view: View, dice: random.Random, budget: Budget, forgotten: int = 0) -> None:
        self._view = view
        self._dice = dice
        self._budget = budget
        self._forgotten = forgotten
        self._judge = shipped_judge(view.rules.runs)
        self._state = self._guess()
        self._extravagance = partial(extravagance_in, self._state)
        self._open = is_open(view) and not forgotten
        self._solver = Solver(self._state) if self._open and solvable(self._state) else None
        self._ranking = core.legal_moves(self._state)
        if self._state.phase != COLLECT:
            self._ranking.sort(key=self._extravagance)
        self.risks: dict[int, int] = {}  # estimates, as fractions of CERTAIN
        self.wins: dict[int, bool] = {}  # proofs

    @property
    def best(self) -> int:
        """The first proved win, else the best-looking move that is not a proved loss."""
        if not self.wins:
            return self._ranking[0]
        return max(self._ranking, key=lambda move: self.wins.get(move, 0.5))

    def decide(self) -> Iterator[None]:
        """Do what it takes to find the best move, and no more."""
        if self._state.phase == COLLECT:
            yield from self._try_tricks(eliminate=True)
            return
        yield from self._prove(_GLANCE, until_won=True)
        if True not in self.wins.values():
            moves = candidates(self._state)
            yield from self._look_ahead([move for move in self._ranking if move in moves])
            yield from self._prove(self._proof_slices(), until_won=True)
        if True in self.wins.values():
            # The easiest win to prove may squander a high card when a low one would do.
            spent = self._extravagance(self.best)
            cheaper = [move for move in self._ranking if self._extravagance(move) < spent]
            self._ranking = [*sorted(cheaper, key=self._extravagance), self.best]
            yield from self._prove(self._budget.proof, until_won=True)

    def weigh_all(self) -> Iterator[None]:
        """Give every legal move a risk, and a proof where one is within reach."""
        if self._state.phase == COLLECT:
            yield from self._try_tricks(eliminate=False)
            return
        yield from self._look_ahead(self._ranking)
        yield from self._prove(self._budget.proof, until_won=False)

    def _guess(self) -> State:
        return guess(self._view, self._dice, self._forgotten)

    def _try_tricks(self, eliminate: bool) -> Iterator[None]:
        """Play the trick out after each move, in the same guessed deals."""
        moves = self._ranking
        misgivings = dict(zip(moves, self._judge.misgivings(self._state, moves), strict=True))
        self._ranking = moves = sorted(moves, key=misgivings.__getitem__)
        totals, deals = dict.fromkeys(moves, 0), 0
        yield
        if eliminate and not self._budget.trials:
            return
        for _ in range(_ELIMINATIONS):
            for _ in range(max(1, self._budget.trials // _ELIMINATIONS // len(moves))):
                deal = self._guess()
                for move in moves:
                    totals[move] += self._trial(core.after(deal, move))
                    yield
                deals += 1
            self.risks = {move: totals[move] // deals for move in moves}
            risk = min(self.risks.values())
            # The slope of the logistic curve turns a difference in danger into one in risk.
            weight = _INSTINCT_TRIALS * risk * (CERTAIN - risk) // CERTAIN
            moves.sort(
                key=lambda move: totals[move] + misgivings[move] * weight // (CHOICE_GAIN * ONE)
            )
            if eliminate:
                del moves[max(2, (len(moves) + 1) // 2) :]

    def _trial(self, state: State) -> int:
        judge = self._judge
        judge.finish_trick(state)
        # The last few tricks are played out, because the shedding network sees more exactly.
        while state.phase == COLLECT and len(state.stock) < 2:
            core.apply(state, judge.instinct(state))
        return risk_of(judge.danger(state, self._view.seat))

    def _look_ahead(self, moves: Sequence[int]) -> Iterator[None]:
        judge = self._judge
        guesses = 1 if self._open else _GUESSES
        totals = dict.fromkeys(moves, 0)
        for guessed in range(1, guesses + 1):
            state, options = self._guess(), []
            for move in moves:
                options.append(Node(state, move, judge))
                yield
            work = len(moves)
            while len(moves) > 1 and work * guesses < self._budget.positions:
                work += yield from deepen(options, judge)
            for move, option in zip(moves, options, strict=True):
                totals[move] += risk_of(option.danger)
            self.risks = {move: total // guessed for move, total in totals.items()}
            self._ranking = sorted(self._ranking, key=self._reluctance)

    def _reluctance(self, move: int) -> int:
        risk = self.risks.get(move, CERTAIN)
        return risk + self._extravagance(move) * _THRIFT * (CERTAIN - risk) // CERTAIN

    def _proof_slices(self) -> int:
        cards = sum(self._state.hands).bit_count()
        small = cards <= _SMALL_ENDING[self._state.rules.runs]
        return self._budget.ending if small else self._budget.proof

    def _prove(self, slices: int, until_won: bool) -> Iterator[None]:
        state, wins = self._state, self.wins
        if self._solver is None or sum(state.hands).bit_count() > _WORTH_SOLVING:
            return
        unsettled = [move for move in self._ranking if move not in wins]
        for _ in islice(self._solver.settle(state, unsettled, wins), slices):
            yield
            if until_won and any(wins.get(move) for move in unsettled):
                return
