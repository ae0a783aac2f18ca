"""Evaluation without search: each seat's risk in a position, and a policy for collecting."""

import pkgutil
import zlib
from collections.abc import Callable
from functools import cache
from itertools import accumulate

from mas.bots.inputs import choice, collecting, shedding
from mas.bots.inputs.planes import Inputs
from mas.bots.network import ONE, Layout, Network
from mas.engine import core
from mas.engine.state import COLLECT, OVER, SHED, State

CERTAIN = 1 << 24  # risks are fractions of this
DOOMED = 12 * ONE  # a logit is the log-odds of becoming mas, from -DOOMED to DOOMED

CHOICE = "choice"
CHOICE_GAIN = 4  # priors are differences in logit, magnified to suit whole-number weights
_LAYOUTS = {SHED: shedding.layout, COLLECT: collecting.layout, CHOICE: choice.layout}

Role = tuple[str, bool]  # a network's task, and whether it is the one for two players
ROLES = [(task, pair) for task in _LAYOUTS for pair in (True, False)]

_STEP = ONE // 64
# Repeated multiplication by e**(1/64) is the same on every machine, which exp() is not.
_UPPER_RISKS = [
    int(CERTAIN * odds / (1 + odds))
    for odds in accumulate(range(DOOMED // _STEP), lambda odds, _: odds * 1.0157477, initial=1.0)
]


def risk_of(logit: int) -> int:
    if logit < 0:
        return CERTAIN - risk_of(-logit)
    return _UPPER_RISKS[logit // _STEP] if logit < DOOMED else CERTAIN


def layout_of(role: Role, runs: bool) -> Layout:
    return _LAYOUTS[role[0]](runs)


def file_name(role: Role, runs: bool) -> str:
    return f"{'runs' if runs else 'singles'}-{role[0]}-{'pair' if role[1] else 'many'}.bin"


def is_pair(state: State) -> bool:
    """Whether the game is, or has become, one between two players alone."""
    if state.phase == COLLECT:
        return len(state.hands) == 2
    return state.holders() == 2 and (state.trick_size == 2 or not state.table)


def inputs_of(state: State, seat: int) -> Inputs:
    return shedding.inputs(state, seat) if state.phase == SHED else collecting.inputs(state, seat)


class Evaluator:
    """The networks for games with runs, or for those without. Each loads when first needed."""

    def __init__(self, runs: bool, read: Callable[[str], bytes]) -> None:
        self._network = cache(
            lambda *role: Network(
                layout_of(role, runs), zlib.decompress(read(file_name(role, runs)))
            )
        )

    def logit(self, state: State, seat: int) -> int:
        """The seat's log-odds of becoming mas. While collecting, a trick must be due."""
        if state.phase == OVER:
            return DOOMED if state.loser == seat else -DOOMED
        if state.phase == SHED and not state.hands[seat]:
            return -DOOMED
        if not is_pair(state):
            return self._network(state.phase, False)(*inputs_of(state, seat))
        logit = self._network(state.phase, True)(*inputs_of(state, state.turn))
        return logit if seat == state.turn else -logit

    def risks(self, state: State) -> list[int]:
        """Every seat's risk; they add up to CERTAIN. While collecting, a trick must be due."""
        seats = range(len(state.hands))
        if state.phase == OVER:
            return [CERTAIN * (seat == state.loser) for seat in seats]
        inside = [state.phase == COLLECT or hand > 0 for hand in state.hands]
        if is_pair(state):
            risk = risk_of(self.logit(state, state.turn))
            return [
                risk if seat == state.turn else inside[seat] * (CERTAIN - risk) for seat in seats
            ]
        risks = [inside[seat] and 1 + risk_of(self.logit(state, seat)) for seat in seats]
        total = sum(risks)
        return [risk * CERTAIN // total for risk in risks]

    def priors(self, state: State, moves: list[int]) -> list[int]:
        """How bad each collecting move looks to the player due, compared with the others."""
        return self._network(CHOICE, is_pair(state)).compare(*choice.inputs(state, moves))

    def policy_move(self, state: State) -> int:
        """The collecting move that looks best to the player due."""
        moves = core.legal_moves(state)
        if len(moves) == 1:
            return moves[0]
        return min(zip(self.priors(state, moves), moves, strict=True))[1]

    def finish_trick(self, state: State) -> None:
        """Let everyone play by the policy until a trick is due or collecting is over."""
        while state.phase == COLLECT and state.table:
            core.apply(state, self.policy_move(state))


@cache
def shipped_evaluator(runs: bool) -> Evaluator:
    return Evaluator(runs, lambda name: pkgutil.get_data("mas.bots", f"weights/{name}") or b"")
