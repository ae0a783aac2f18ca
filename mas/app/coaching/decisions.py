"""A game as the choices that its players had."""

from collections.abc import Generator
from typing import NamedTuple

from mas.engine import core
from mas.engine.game import Game
from mas.engine.state import State
from mas.engine.view import View, view_of

_MOST_JUDGED = 60  # of one seat's choices; a longer game is sampled evenly


class Decision(NamedTuple):
    step: int  # how many moves came before
    state: State
    played: int

    @property
    def seat(self) -> int:
        return self.state.turn

    @property
    def view(self) -> View:
        return view_of(self.state, self.seat)


class Replay(NamedTuple):
    states: list[State]  # after 0, 1, 2 … moves
    decisions: list[Decision]  # the moves that had an alternative

    def of_seat(self, seat: int) -> list[Decision]:
        own = [decision for decision in self.decisions if decision.seat == seat]
        count = min(len(own), _MOST_JUDGED)
        return [own[index * len(own) // count] for index in range(count)]


def replay(game: Game) -> Generator[None, None, Replay]:
    states, decisions = [game.start.first_state(game.rules).copy()], []
    for step, move in enumerate(map(int, game.moves)):
        if len(core.legal_moves(states[-1])) > 1:
            decisions.append(Decision(step, states[-1], move))
        states.append(core.after(states[-1], move))
        yield
    return Replay(states, decisions)
