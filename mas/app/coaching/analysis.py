"""A game's risks and mistakes. Work is counted, never timed, so every machine agrees."""

from collections.abc import Callable, Collection, Generator, Iterable, Iterator, Sequence
from itertools import islice

from mas.app.coaching.decisions import Decision, Replay, replay
from mas.app.coaching.mistakes import WORTH_MARKING, Mistake, mistake_in
from mas.app.coaching.opinion import glance
from mas.app.coaching.risks import as_played_by
from mas.app.slices import finish
from mas.bots.appraisal import seat_risks
from mas.bots.solver import Solver, solvable
from mas.engine.game import Game
from mas.engine.state import COLLECT

_GLANCE = 0.2  # an effort
_GLARING = 0.12  # by a glance; the first such move gets its look at once
_MOST_GLANCES = 60  # at people's decisions
_LOOKS = 6  # at the most doubtful of those
_BOT_GLANCES, _BOT_LOOKS = 6, 2
_PROOF_SLICES = 200  # of the solver, for the whole ending
_MOST_ESTIMATES = 200  # in a longer game, a risk stands for several moves


class Analysis:
    """Step n is the position after n moves. The lists fill in while `run` is iterated."""

    def __init__(
        self, game: Game, people: Collection[int] | None = None, levels: Sequence[str | None] = ()
    ) -> None:
        """The `people` are the seats that the review is about: by default, all.

        The `levels` say which seats are bots, whose risks allow for more slips or for fewer.
        """
        self.moves = game.moves
        self.people = people or range(game.players)
        self.risks: list[list[float]] = []  # by step and seat, with every hand open
        self.mistakes: list[Mistake] = []  # people's before bots', and worst first
        self.first_shedding_step: int | None = None
        self.progress = 0.0
        self.is_done = False
        self._game = game
        self._replay = Replay([], [])
        self._levels = levels or [None] * game.players
        self._losers: dict[int, int] = {}  # by step, where it is proved
        self._doubts: dict[Decision, float] = {}  # what a glance says that a move cost
        self._looked_at: set[int] = set()

    @classmethod
    def of(cls, game: Game, people: Collection[int] | None = None) -> "Analysis":
        analysis = cls(game, people)
        finish(analysis.run())
        return analysis

    def mover(self, step: int) -> int:
        return self._replay.states[step].turn

    def is_certain(self, step: int) -> bool:
        """Whether it is proved who loses, and the other player is not expected to slip."""
        return step in self._losers and self.risks[step][self._losers[step]] == 1

    def mistake_at(self, step: int) -> Mistake | None:
        return next((mistake for mistake in self.mistakes if mistake.step == step), None)

    def run(self) -> Generator[None, None, None]:
        """Do all the work, people's mistakes first, with a pause every millisecond or so."""
        self._replay = yield from replay(self._game)
        own = [one for one in self._replay.decisions if one.seat in self.people]
        bots = [one for one in self._replay.decisions if one.seat not in self.people]
        # From the end, where the costliest moves are made.
        latest, earlier = own[: -_MOST_GLANCES // 2 - 1 : -1], own[: -_MOST_GLANCES // 2]
        stages: tuple[Callable[[], Iterator[None]], ...] = (
            lambda: self._glance(latest),
            lambda: self._look(own, _LOOKS // 2 - len(self._looked_at)),
            self.find_risks,
            lambda: self._glance(self._steepest(earlier, _MOST_GLANCES // 2)),
            lambda: self._look(own, _LOOKS - len(self._looked_at)),
            lambda: self._glance(self._steepest(bots, _BOT_GLANCES)),
            lambda: self._look(bots, _BOT_LOOKS),
        )
        for done, stage in enumerate(stages, 1):
            yield from stage()
            self.progress = done / len(stages)
        self.is_done = True

    def find_risks(self) -> Generator[None, None, None]:
        """The part of `run` that draws the graph."""
        if not self._replay.states:
            self._replay = yield from replay(self._game)
        states = self._replay.states
        stride = len(states) // _MOST_ESTIMATES + 1
        for step, state in enumerate(states):
            if self.first_shedding_step is None and state.phase != COLLECT:
                self.first_shedding_step = step
            is_due = step % stride == 0 or state.holders() != states[step - 1].holders()
            risks = as_played_by(self._levels, state, seat_risks(state)) if is_due else None
            self.risks.append(risks or self.risks[-1])
            yield
        if self._game.loser is not None:
            self._note_loser(len(self.moves), self._game.loser)
        yield from islice(self._solve_backwards(), _PROOF_SLICES)
        for decision in self._replay.decisions:
            before, after = map(self._losers.get, (decision.step, decision.step + 1))
            if before not in (None, after) and after == decision.seat:
                self._doubts[decision] = 1.0

    def _solve_backwards(self) -> Iterator[None]:
        """From the end, where each proof makes the one before it easier."""
        solver, states = None, self._replay.states
        for step in reversed(range(len(states) - (self._game.loser is not None))):
            state = states[step]
            if not solvable(state):
                return
            solver = solver or Solver(state)
            mover, other = state.turn, state.next_holder(state.turn + 1)
            for winner, loser in ((mover, other), (other, mover)):
                if (yield from solver.forces_win(state, winner)):
                    self._note_loser(step, loser)
                    break
            yield

    def _note_loser(self, step: int, loser: int) -> None:
        risks = [float(seat == loser) for seat in range(self._game.players)]
        self.risks[step] = as_played_by(self._levels, self._replay.states[step], risks)
        self._losers[step] = loser

    def _glance(self, decisions: Iterable[Decision]) -> Iterator[None]:
        for decision in decisions:
            cost = (yield from glance(decision.view, _GLANCE)).cost(decision.played)
            self._doubts.setdefault(decision, cost)
            if cost >= _GLARING and not self._looked_at:
                yield from self._look([decision], 1)

    def _look(self, decisions: Iterable[Decision], count: int) -> Iterator[None]:
        doubts = self._doubts
        suspects = [
            decision
            for decision in decisions
            if doubts.get(decision, 0) >= WORTH_MARKING / 2 and decision.step not in self._looked_at
        ]
        for decision in sorted(suspects, key=doubts.__getitem__, reverse=True)[:count]:
            self._looked_at.add(decision.step)
            if mistake := (yield from mistake_in(decision.view, decision.step, decision.played)):
                self.mistakes = sorted(
                    [*self.mistakes, mistake],
                    key=lambda one: (one.seat not in self.people, -one.cost, one.step),
                )

    def _steepest(self, decisions: Iterable[Decision], count: int) -> list[Decision]:
        return sorted(decisions, key=self._rise, reverse=True)[:count]

    def _rise(self, decision: Decision) -> float:
        before, after = self.risks[decision.step : decision.step + 2]
        return after[decision.seat] - before[decision.seat]
