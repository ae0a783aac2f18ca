"""OpenSpiel's information-set Monte Carlo tree search as a Mas bot, for benchmarks."""

import contextlib
import random
import sys
import time
from collections.abc import Iterator
from types import SimpleNamespace

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts

from mas.bots.base import Bot
from mas.bots.guessing import guess
from mas.engine import core
from mas.engine.moves import Move
from mas.engine.state import OVER, State
from mas.engine.view import View
from mas.tools.arena.baselines import roll_out

_EXPLORATION = 0.7  # for returns between 0 and 1
_FEWEST_SIMULATIONS = 2  # the first one only creates the root
_GAME = SimpleNamespace(
    get_type=lambda: SimpleNamespace(
        dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
        information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
    )
)


class _TimeUp(Exception):
    pass


class _Position:
    """The part of OpenSpiel's state interface that its search uses."""

    def __init__(self, state: State) -> None:
        self.state = state
        self._moves: list[int] = []

    def get_game(self) -> object:
        return _GAME

    def is_chance_node(self) -> bool:
        return False

    def is_terminal(self) -> bool:
        return self.state.phase == OVER

    def current_player(self) -> int:
        return self.state.turn

    def legal_actions(self) -> list[int]:
        return core.legal_moves(self.state)

    def apply_action(self, move: int) -> None:
        self._moves.append(int(move))
        core.apply(self.state, int(move))

    def information_state_string(self) -> str:
        state = self.state
        return (
            f"{self._moves} {state.table} {state.hands[state.turn]} {state.addable} {state.trump}"
        )

    def returns(self) -> list[float]:
        return [float(seat != self.state.loser) for seat in range(len(self.state.hands))]


class _Rollouts:
    def __init__(self, dice: random.Random) -> None:
        self._dice = dice

    def prior(self, position: _Position) -> list[tuple[int, float]]:
        moves = position.legal_actions()
        return [(move, 1 / len(moves)) for move in moves]

    def evaluate(self, position: _Position) -> list[float]:
        end = _Position(position.state.copy())
        roll_out(end.state, self._dice)
        return end.returns()


class Ismcts(Bot):
    """Thinks for a given CPU time, so its moves differ a little from run to run."""

    def __init__(self, seed: int, seconds: float) -> None:
        super().__init__(seed)
        self._seconds = seconds

    def think(self, view: View) -> Iterator[Move]:
        dice, deadline, simulations = self.rng(view), time.process_time() + self._seconds, 0

        def resample(_position: _Position, _seat: int) -> _Position:
            nonlocal simulations
            simulations += 1
            if simulations > _FEWEST_SIMULATIONS and time.process_time() > deadline:
                raise _TimeUp
            return _Position(guess(view, dice))

        search = ismcts.ISMCTSBot(
            _GAME,
            _Rollouts(dice),
            _EXPLORATION,
            max_simulations=sys.maxsize,
            random_state=np.random.RandomState(dice.getrandbits(32)),
        )
        search.set_resampler(resample)
        root = _Position(guess(view, dice))
        with contextlib.suppress(_TimeUp):
            search.run_search(root)
        if (node := search.lookup_node(root)) is None:  # a forced move is not searched
            yield view.legal_moves[0]
        else:
            # Most visits, as OpenSpiel chooses; short searches often tie, and then value decides.
            tried = node.child_info
            yield Move(max(tried, key=lambda move: (tried[move].visits, tried[move].value())))
