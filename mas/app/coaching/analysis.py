"""A game's risks and costly moves. Work is counted, never timed, so every machine agrees."""

from collections.abc import Generator, Iterator
from itertools import islice

from mas.app.coaching.mistakes import Mistake, appraised, costliest, marked
from mas.app.coaching.reasons import reason_to_prefer
from mas.bots.appraisal import seat_risks
from mas.bots.candidates import move_cost
from mas.bots.guessing import is_open
from mas.bots.solver import Solver, solvable
from mas.engine import core
from mas.engine.game import Game
from mas.engine.state import COLLECT, OVER, State
from mas.engine.view import View, view_of

_PROOF_SLICES = 2000  # of the solver, for the whole ending
_MOST_GLANCES = 160  # decisions
_ALL_GLANCES = 20.0  # the effort shared between them; 1 is what master spends on a move
_GLANCE = 0.5  # the most for one of them
_SECOND_LOOKS = 10
_SECOND_LOOK = 4.0
_SLIPS = 0.12  # the networks expect good play, so this share of the risk is spread evenly

# Where each stage begins and ends on the progress bar. The gap is for the proofs.
_ESTIMATING, _GLANCING, _LOOKING_AGAIN = (0.0, 0.05), (0.2, 0.55), (0.55, 1.0)


class Analysis:
    """Step n is the position after n moves. The lists fill in while `run` is iterated."""

    def __init__(self, game: Game) -> None:
        self.moves = game.moves
        self.movers: list[int] = []
        self.risks: list[list[float]] = []  # by step and seat, with every hand open
        self.mistakes: list[Mistake] = []
        self.first_shedding_step: int | None = None
        self.progress = 0.0
        self.is_done = False
        self._game = game
        self._states: list[State] = []
        self._certain: set[int] = set()
        self._judged: dict[int, Mistake | None] = {}  # by step; None where proved harmless

    @classmethod
    def of(cls, game: Game) -> "Analysis":
        analysis = cls(game)
        for _ in analysis.run():
            pass
        return analysis

    def is_certain(self, step: int) -> bool:
        """Whether the game is over at this step, or the solver has proved who loses it."""
        return step in self._certain

    def mistake_at(self, step: int) -> Mistake | None:
        return next((mistake for mistake in self.mistakes if mistake.step == step), None)

    def run(self) -> Iterator[None]:
        """Do all the work, with a pause every millisecond or so."""
        yield from self.find_risks()
        glanced = yield from self._glance()
        yield from self._look_again(glanced)
        self.is_done = True

    def find_risks(self) -> Iterator[None]:
        """The part of `run` that draws the graph."""
        yield from self._estimate()
        yield from islice(self._solve_backwards(), _PROOF_SLICES)

    def _estimate(self) -> Iterator[None]:
        state = self._game.start.first_state(self._game.rules).copy()
        for step in range(len(self.moves) + 1):
            self._states.append(state)
            self.risks.append(_allowing_for_slips(seat_risks(state), state))
            if self.first_shedding_step is None and state.phase != COLLECT:
                self.first_shedding_step = step
            if step < len(self.moves):
                self.movers.append(state.turn)
                state = core.after(state, int(self.moves[step]))
            self._advance(_ESTIMATING, step, len(self.moves))
            yield
        if state.phase == OVER:
            self._certain.add(len(self.moves))

    def _solve_backwards(self) -> Iterator[None]:
        """From the end, where each proof makes the one before it easier."""
        solver = None
        for step in reversed(range(len(self._states) - self.is_certain(len(self.moves)))):
            state = self._states[step]
            if not solvable(state):
                return
            solver = solver or Solver(state)
            mover, other = state.turn, state.next_holder(state.turn + 1)
            for winner, loser in ((mover, other), (other, mover)):
                if (yield from solver.forces_win(state, winner)):
                    self.risks[step] = [float(seat == loser) for seat in range(len(state.hands))]
                    self._certain.add(step)
                    break
            if self.is_certain(step) and self.is_certain(step + 1) and is_open(self._view(step)):
                yield from self._judge_by_proof(step, solver)
            yield

    def _judge_by_proof(self, step: int, solver: Solver) -> Iterator[None]:
        state, played = self._states[step], self.moves[step]
        seat = state.turn
        if self.risks[step + 1][seat] <= self.risks[step][seat]:
            self._judged[step] = None
            return
        moves = sorted(core.legal_moves(state), key=lambda move: move_cost(state, move))
        wins: dict[int, bool] = {played: False}
        for _ in solver.settle(state, moves, wins):
            if better := next((move for move in moves if wins.get(move)), 0):
                reason = reason_to_prefer(self._view(step), better, played)
                self._record(Mistake(step, seat, played, better, 1.0, 0.0, True, reason))
                return
            yield

    def _glance(self) -> Generator[None, None, list[Mistake]]:
        """Glance at each decision; in a very long game, at those after which the risk rose most."""
        steps = []
        for step in range(len(self.moves)):
            if step not in self._judged and len(core.legal_moves(self._states[step])) > 1:
                steps.append(step)
            yield
        steps = sorted(steps, key=self._rise, reverse=True)[:_MOST_GLANCES]
        effort = min(_GLANCE, _ALL_GLANCES / max(len(steps), 1))
        glanced = []
        for done, step in enumerate(steps):
            glanced.append((yield from appraised(step, self._view(step), self.moves[step], effort)))
            self._advance(_GLANCING, done, len(steps))
        return glanced

    def _look_again(self, glanced: list[Mistake]) -> Iterator[None]:
        doubtful = (mistake for mistake in glanced if mistake.cost > 0)
        suspects = costliest(doubtful, _SECOND_LOOKS, self._game.players)
        for done, suspect in enumerate(suspects):
            view = self._view(suspect.step)
            self._record((yield from appraised(suspect.step, view, suspect.played, _SECOND_LOOK)))
            self._advance(_LOOKING_AGAIN, done, len(suspects))

    def _record(self, mistake: Mistake) -> None:
        self._judged[mistake.step] = mistake
        self.mistakes = marked(filter(None, self._judged.values()), self._game.players)

    def _rise(self, step: int) -> float:
        seat = self.movers[step]
        return self.risks[step + 1][seat] - self.risks[step][seat]

    def _view(self, step: int) -> View:
        return view_of(self._states[step], self._states[step].turn)

    def _advance(self, stage: tuple[float, float], done: int, count: int) -> None:
        start, end = stage
        self.progress = start + (end - start) * done / max(count, 1)


def _allowing_for_slips(risks: list[float], state: State) -> list[float]:
    still_in = [state.phase == COLLECT or bool(hand) for hand in state.hands]
    even = 1 / sum(still_in)
    return [
        risk + _SLIPS * (even * is_in - risk) for risk, is_in in zip(risks, still_in, strict=True)
    ]
