"""Perfect play in a puzzle, for both sides."""

from collections.abc import Generator

from mas.app.puzzles.collection import PLAYER
from mas.bots.simple import simple_move
from mas.bots.solver import Proof, Solver
from mas.engine import core
from mas.engine.game import Game
from mas.engine.state import State


def open_state(game: Game) -> State:
    """With two players and no reserve, the cards that one has not seen are the other's."""
    return game.view(PLAYER).determinize()


def obvious_move(state: State) -> int:
    return simple_move(core.legal_moves(state), state.trump)


class Referee:
    def __init__(self, state: State) -> None:
        self._solver = Solver(state)

    def is_won(self, state: State) -> Proof:
        """Whether the player can still force a win."""
        return self._solver.forces_win(state, PLAYER)

    def winning_moves(self, state: State) -> Generator[None, None, list[int]]:
        moves = []
        for move in core.legal_moves(state):
            if (yield from self._solver.forces_win(core.after(state, move), state.turn)):
                moves.append(move)
        return moves

    def best_move(self, state: State) -> Generator[None, None, int]:
        """The plainest move that wins or, failing that, the hardest one to refute."""
        if winning := (yield from self.winning_moves(state)):
            return simple_move(winning, state.trump)
        resistance = {}
        for move in core.legal_moves(state):
            resistance[move] = yield from self._resistance(core.after(state, move), state.turn)
        return max(resistance, key=resistance.__getitem__)

    def _resistance(self, state: State, loser: int) -> Generator[None, None, tuple[bool, float]]:
        """Whether the winner's next obvious move is wrong, and the share of theirs that are."""
        if state.turn == loser:
            state = core.after(state, (yield from self.best_move(state)))
        if state.loser == loser:
            return False, -1
        winning = yield from self.winning_moves(state)
        return obvious_move(state) not in winning, 1 - len(winning) / len(core.legal_moves(state))
