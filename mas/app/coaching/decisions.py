"""A game as the choices that its players had."""

from collections.abc import Generator
from dataclasses import replace
from typing import NamedTuple

from mas.engine import core
from mas.engine.events import Event
from mas.engine.game import Game
from mas.engine.state import COLLECT, State
from mas.engine.view import View, view_of

_MOST_JUDGED = 60  # of one seat's choices; a longer game is sampled evenly


class Decision(NamedTuple):
    step: int  # how many moves came before
    state: State
    played: int
    history: tuple[Event, ...]  # while collecting, when it tells of hidden hands

    @property
    def seat(self) -> int:
        return self.state.turn

    @property
    def view(self) -> View:
        return replace(view_of(self.state, self.seat), history=self.history)


class Replay(NamedTuple):
    states: list[State]  # after 0, 1, 2 … moves
    decisions: list[Decision]  # the moves that had an alternative

    def of_seat(self, seat: int) -> list[Decision]:
        own = [decision for decision in self.decisions if decision.seat == seat]
        count = min(len(own), _MOST_JUDGED)
        return [own[index * len(own) // count] for index in range(count)]


def replay(game: Game) -> Generator[None, None, Replay]:
    state = game.start.first_state(game.rules)
    states, decisions = [state.copy()], []
    for step, move in enumerate(map(int, game.moves)):
        if len(core.legal_moves(state)) > 1:
            history = tuple(state.log or ()) if state.phase == COLLECT else ()
            decisions.append(Decision(step, states[-1], move, history))
        core.apply(state, move)
        states.append(state.copy())
        yield
    return Replay(states, decisions)
