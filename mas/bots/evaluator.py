"""Evaluation without search: each seat's risk in a position, and the move that looks best."""

import pkgutil
import zlib
from collections.abc import Callable, Sequence
from functools import cache
from itertools import accumulate, starmap

from mas.bots.inputs import collecting, shedding
from mas.bots.network import ONE, Layout, Network
from mas.engine import core
from mas.engine.state import COLLECT, OVER, SHED, State

CERTAIN = 1 << 24  # risks are fractions of this
DOOMED = 12 * ONE  # a logit is the log-odds of becoming mas, from -DOOMED to DOOMED

_LAYOUTS = {COLLECT: collecting.layout, SHED: shedding.layout}

Role = tuple[str, bool]  # a network's phase, and whether it is the one for two players
ROLES = [(phase, pair) for phase in _LAYOUTS for pair in (True, False)]

_STEP = ONE // 64
# Repeated multiplication by e**(1/64) is the same on every machine, which exp() is not.
_UPPER_RISKS = [
    int(CERTAIN * odds / (1 + odds))
    for odds in accumulate(range(DOOMED // _STEP), lambda odds, _: odds * 1.0157477, initial=1.0)
]


def risk_of(logit: int) -> int:
    if logit < 0:
        return CERTAIN - risk_of(-logit)
    if logit >= DOOMED:
        return CERTAIN
    step, part = divmod(logit, _STEP)
    return _UPPER_RISKS[step] + (_UPPER_RISKS[step + 1] - _UPPER_RISKS[step]) * part // _STEP


def layout_of(role: Role, runs: bool) -> Layout:
    return _LAYOUTS[role[0]](runs)


def file_name(role: Role, runs: bool) -> str:
    return f"{'runs' if runs else 'singles'}-{role[0]}-{'pair' if role[1] else 'many'}.bin"


def is_pair(state: State) -> bool:
    """Whether the game is, or has become, one between two players alone."""
    if state.phase == COLLECT:
        return len(state.hands) == 2
    return state.holders() == 2 and (state.trick_size == 2 or not state.table)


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
        if state.phase == COLLECT:
            return self._network(COLLECT, is_pair(state))(*next(collecting.inputs(state, seat)))
        if not state.hands[seat]:
            return -DOOMED
        if not is_pair(state):
            return self._network(SHED, False)(*shedding.inputs(state, seat))
        logit = self._network(SHED, True)(*shedding.inputs(state, state.turn))
        return logit if seat == state.turn else -logit

    def risks(self, state: State) -> list[int]:
        """Every seat's risk; they add up to CERTAIN. While collecting, a trick must be due."""
        risks = [risk_of(self.logit(state, seat)) for seat in range(len(state.hands))]
        if state.phase != OVER:
            inside = [state.phase == COLLECT or hand > 0 for hand in state.hands]
            risks = [risk + is_in for risk, is_in in zip(risks, inside, strict=True)]
        total = sum(risks)
        return [risk * CERTAIN // total for risk in risks]

    def priors(self, state: State, moves: Sequence[int]) -> list[int]:
        """The logit of the player due after each move, without looking further."""
        seat = state.turn
        if state.phase == SHED:
            return [self.logit(core.after(state, move), seat) for move in moves]
        network = self._network(COLLECT, is_pair(state))
        return list(starmap(network, collecting.inputs(state, seat, moves)))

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
