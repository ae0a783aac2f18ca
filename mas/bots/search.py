"""Weighing a seat's moves: by trial tricks while collecting, then by look-ahead and by proof."""

import random
from collections.abc import Generator, Iterator, Sequence
from functools import partial
from itertools import chain, islice

from mas.bots.budget import Budget
from mas.bots.candidates import candidates, move_cost
from mas.bots.evaluator import CERTAIN, risk_of, shipped_evaluator
from mas.bots.guessing import guess, is_open
from mas.bots.inference import hand_limits
from mas.bots.network import ONE
from mas.bots.solver import Solver, solvable
from mas.bots.tree import Node, deepen
from mas.engine import core
from mas.engine.state import COLLECT, State
from mas.engine.view import View

_ELIMINATIONS = 3  # how many times the worse moves drop out of the trials
_PRIOR_TRIALS = 4  # how many trials the network's first impression counts as
_PLAYED_OUT = 5  # trials that leave fewer cards than this in the stock go on until shedding
_TRIAL_MOVES_A_SLICE = 3
_DECIDED = 5 * ONE  # a logit past which a game is as good as over
_DECIDED_SHARE = 4  # such a position gets one part in this many of the budget
_RISK_PER_COST = CERTAIN // 10_000  # the risk accepted for each point of cost saved
_RISK_PER_COST_WHEN_UNSURE = CERTAIN // 800  # or a poor memory would squander aces on a guess
_QUICK_PROOF = 6  # slices for an easy proof
_SMALL_ENDING = {True: 18, False: 22}  # cards, with and without runs
_WORTH_SOLVING = 30  # cards


class Search:
    """One decision. `best`, `risks` and `wins` improve while one of the generators runs."""

    def __init__(self, view: View, rng: random.Random, budget: Budget, forgotten: int = 0) -> None:
        self._view = view
        self._rng = rng
        self._budget = budget
        self._forgotten = forgotten
        self._evaluator = shipped_evaluator(view.rules.runs)
        self._limits = hand_limits(view) if budget.trial_moves else ()
        self._state = self._guess()
        self._cost = partial(move_cost, self._state)
        self._open = is_open(view) and not forgotten
        self._solver = Solver(self._state) if self._open and solvable(self._state) else None
        self._ranking = [*map(int, view.legal_moves)]
        if self._state.phase != COLLECT:
            self._ranking.sort(key=self._cost)
        self.risks: dict[int, int] = {}  # estimates, as fractions of CERTAIN
        self.wins: dict[int, bool] = {}  # proofs

    @property
    def best(self) -> int:
        """The first proved win, else the best-looking move that is not a proved loss."""
        won = (move for move in self._ranking if self.wins.get(move))
        unproved = (move for move in self._ranking if move not in self.wins)
        return next(chain(won, unproved, self._ranking))

    def decide(self) -> Iterator[None]:
        """Do what it takes to find the best move, and no more."""
        if self._state.phase == COLLECT:
            yield from self._try_tricks(eliminate=True)
            return
        yield from self._prove(min(_QUICK_PROOF, self._budget.proof), until_won=True)
        if True not in self.wins.values():
            moves = candidates(self._state)
            moves = [move for move in self._ranking if move in moves]
            yield from self._look_ahead(moves or self._ranking)
            yield from self._prove(self._proof_slices(), until_won=True)
        if True in self.wins.values():
            # The easiest win to prove may squander a high card when a low one would do.
            spent = self._cost(self.best)
            cheaper = [move for move in self._ranking if self._cost(move) < spent]
            self._ranking = [*sorted(cheaper, key=self._cost), self.best]
            yield from self._prove(self._budget.proof, until_won=True)

    def weigh_all(self) -> Iterator[None]:
        """Give every legal move a risk, and a proof where one is within reach."""
        if self._state.phase == COLLECT:
            yield from self._try_tricks(eliminate=False)
            return
        yield from self._look_ahead(self._ranking)
        yield from self._prove(self._budget.proof, until_won=False)

    def _guess(self) -> State:
        return guess(self._view, self._rng, self._forgotten, self._limits)

    def _try_tricks(self, eliminate: bool) -> Iterator[None]:
        """Play the trick out after each move, in the same guessed deals."""
        moves = self._ranking
        priors = dict(zip(moves, self._evaluator.priors(self._state, moves), strict=True))
        self._ranking = moves = sorted(moves, key=priors.__getitem__)
        totals, deals = dict.fromkeys(moves, 0), 0
        yield
        if eliminate and not self._budget.trial_moves:
            return
        work = 0
        for stage in range(1, _ELIMINATIONS + 1):
            while not deals or work * _ELIMINATIONS < self._budget.trial_moves * stage:
                deal = self._guess()
                for move in moves:
                    trial = core.after(deal, move)
                    work += yield from self._play_on(trial)
                    totals[move] += risk_of(self._evaluator.logit(trial, self._view.seat))
                deals += 1
            self.risks = {move: totals[move] // deals for move in moves}
            risk = min(self.risks.values())
            # The slope of the logistic curve turns a difference in logit into one in risk.
            weight = _PRIOR_TRIALS * risk * (CERTAIN - risk) // CERTAIN
            moves.sort(key=lambda move: totals[move] + priors[move] * weight // ONE)
            if eliminate:
                del moves[max(2, (len(moves) + 1) // 2) :]

    def _play_on(self, state: State) -> Generator[None, None, int]:
        """Finish the trick, and return the work that it took."""
        work = 1
        # The last few tricks are played out, because the shedding network sees more exactly.
        while state.phase == COLLECT and (state.table or len(state.stock) < _PLAYED_OUT):
            core.apply(state, self._evaluator.policy_move(state))
            if (work := work + 1) % _TRIAL_MOVES_A_SLICE == 0:
                yield
        yield
        return work

    def _look_ahead(self, moves: Sequence[int]) -> Iterator[None]:
        evaluator = self._evaluator
        guesses = 1 if self._open else self._budget.guesses
        totals = dict.fromkeys(moves, 0)
        for guessed in range(1, guesses + 1):
            state, options = self._guess(), []
            for move in moves:
                options.append(Node(state, move, evaluator))
                yield
            work = len(moves)
            while len(moves) > 1 and work * guesses < self._budget.positions:
                work += yield from deepen(options, evaluator)
                is_decided = abs(min([option.logit for option in options])) > _DECIDED
                if is_decided and work * guesses * _DECIDED_SHARE > self._budget.positions:
                    break
            for move, option in zip(moves, options, strict=True):
                totals[move] += risk_of(option.logit)
            self.risks = {move: total // guessed for move, total in totals.items()}
            self._ranking = sorted(self._ranking, key=self._score)

    def _score(self, move: int) -> int:
        risk = self.risks.get(move, CERTAIN)
        if self._forgotten:
            return risk + self._cost(move) * _RISK_PER_COST_WHEN_UNSURE
        return risk + self._cost(move) * _RISK_PER_COST * (CERTAIN - risk) // CERTAIN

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
