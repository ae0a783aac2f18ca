"""Games that the networks play against themselves, turned into examples to learn from."""

import random
from collections import defaultdict

from mas.bots.candidates import candidates
from mas.bots.evaluator import CERTAIN, CHOICE, CHOICE_GAIN, Evaluator, Role, inputs_of, is_pair
from mas.bots.inputs import choice
from mas.bots.network import ONE
from mas.bots.simple import simple_move
from mas.engine import core
from mas.engine.cards import DECK, each
from mas.engine.rules import OPTIONS, PRESETS, Rules
from mas.engine.start import Deal
from mas.engine.state import COLLECT, SHED, State
from mas.tools.training.learner import Example

_SEATS = (2,) * 16 + (3,) * 4 + (4,) * 5 + (5, 6, 6)
_HOUSE_RULE = 0.08  # the chance that an option is drawn afresh
_RESERVE = 0.2
_PLAYED_OUT = 0.25  # with many seats, shedding is so long that most games stop before it
_PROBED = 0.4
_EXPLORED = 0.05
_LONGEST_SHEDDING = 250
_WIDEST_LOGIT = 6 * ONE

Step = tuple[State, list[int], bool]  # a position, its risks, and whether a random move left it


class SelfPlay:
    def __init__(self, evaluator: Evaluator, runs: bool, rng: random.Random, green: float) -> None:
        """`green` falls from 1 to 0 as the networks become fit to be followed and believed."""
        self._green = green
        self._hindsight = 0.7 + 0.3 * green  # the lambda of TD(lambda)
        self._evaluator = evaluator
        self._runs = runs
        self._rng = rng
        self.examples: dict[Role, list[Example]] = defaultdict(list)

    def play_game(self) -> None:
        state = self._deal()
        self._learn_from(self._collect(state), state)
        if len(state.hands) == 2 or self._rng.random() < _PLAYED_OUT + self._green:
            self._learn_from(self._shed(state), state)

    def _deal(self) -> State:
        rng = self._rng
        seats = rng.choice(_SEATS)
        variant = "mas"
        if not self._runs and (seats <= PRESETS["skitgubbe"].max_seats or rng.random() < 0.6):
            variant = "mjolnarmatte" if rng.random() < 0.7 else "skitgubbe"
            seats = min(seats, PRESETS[variant].max_seats)
        options = {
            name: rng.choice(values)
            for name, values in OPTIONS.items()
            if rng.random() < _HOUSE_RULE
        }
        reserved = seats == 2 and rng.random() < _RESERVE
        options |= {"runs": self._runs, "reserve": reserved * rng.choice(OPTIONS["reserve"][1:])}
        deck = tuple(rng.sample([*each(DECK)], 52))
        return Deal(seats, 0, deck).first_state(Rules.of(variant, options)).copy()

    def _collect(self, state: State) -> list[Step]:
        evaluator, rng, steps = self._evaluator, self._rng, []
        while state.phase == COLLECT:
            if not state.table:
                steps.append((state.copy(), evaluator.risks(state), False))
            moves = core.legal_moves(state)
            if len(moves) > 1 and rng.random() < _PROBED:
                self._compare(state, rng.sample(moves, 2))
            explore = rng.random() < _EXPLORED
            core.apply(state, rng.choice(moves) if explore else evaluator.policy_move(state))
        return steps

    def _compare(self, state: State, moves: list[int]) -> None:
        """Try two moves on the same deal, so that most of the luck cancels out."""
        logits = []
        for move in moves:
            branch = core.after(state, move)
            self._evaluator.finish_trick(branch)
            logit = self._evaluator.logit(branch, state.turn)
            logits.append(max(-_WIDEST_LOGIT, min(logit, _WIDEST_LOGIT)))
        worse = (logits[0] - logits[1]) * CHOICE_GAIN / ONE
        situation, options = choice.inputs(state, moves)
        for option, target in zip(options, (worse, -worse), strict=True):
            self.examples[CHOICE, is_pair(state)].append((((), (*situation, *option)), target))

    def _shed(self, state: State) -> list[Step]:
        evaluator, rng = self._evaluator, self._rng
        steps: list[Step] = []
        while state.phase == SHED and len(steps) < _LONGEST_SHEDDING:
            explore = rng.random() < _EXPLORED * (1 - self._green)
            steps.append((state.copy(), evaluator.risks(state), explore))
            moves = candidates(state)
            if explore or len(moves) == 1:
                move = rng.choice(moves)
            elif rng.random() < self._green * 0.98:
                move = simple_move(moves, state.trump)
            else:
                move = min(
                    moves, key=lambda move: evaluator.logit(core.after(state, move), state.turn)
                )
            core.apply(state, move)
        return steps

    def _learn_from(self, steps: list[Step], end: State) -> None:
        """Move each position's risks towards those of the positions that followed it."""
        targets = [risk / CERTAIN for risk in self._evaluator.risks(end)]
        for state, risks, explored in reversed(steps):
            if not explored:
                pair = is_pair(state)
                for seat in [state.turn] if pair else self._some_seats(state):
                    example = inputs_of(state, seat), targets[seat]
                    self.examples[state.phase, pair].append(example)
            kept = 0 if explored else self._hindsight
            targets = [
                kept * target + (1 - kept) * risk / CERTAIN
                for target, risk in zip(targets, risks, strict=True)
            ]

    def _some_seats(self, state: State) -> list[int]:
        """All seats while collecting; in the much longer shedding, two of those with cards."""
        if state.phase == COLLECT:
            return state.clockwise(0)
        holders = [seat for seat in state.clockwise(state.turn) if state.hands[seat]]
        # The seat before the one due has just moved, and choosing a move asks about that seat.
        return [holders.pop(), self._rng.choice(holders)]
