"""The yardsticks that the levels are measured against."""

import random
from collections.abc import Iterator

from mas.bots.base import Bot
from mas.bots.guessing import guess
from mas.bots.simple import simple_move
from mas.engine import core
from mas.engine.cards import RANKS, SUITS, lowest, rank_of, ranks_in, successors
from mas.engine.moves import PICKUP, Move
from mas.engine.rng import choice
from mas.engine.shedding import beating_cards
from mas.engine.state import COLLECT, OVER, State
from mas.engine.view import View

_BENCHMARK_NOISE = 0.02
_ROLLOUT_NOISE = 0.05
_FLAT_DEALS = 12


class NoisySimple(Bot):
    """`simple` with a few random moves, which break its loops."""

    def think(self, view: View) -> Iterator[Move]:
        dice = self.rng(view)
        if dice.random() < _BENCHMARK_NOISE:
            yield choice(view.legal_moves, dice)
        else:
            yield Move(simple_move(view.legal_moves, view.trump))


class Flat(Bot):
    """Tries every move in the same guessed deals, and finishes each game with `simple`."""

    def think(self, view: View) -> Iterator[Move]:
        dice = self.rng(view)
        losses = dict.fromkeys(view.legal_moves, 0)
        for _ in range(_FLAT_DEALS if len(losses) > 1 else 0):
            deal = guess(view, dice)
            for move in losses:
                losses[move] += roll_out(core.after(deal, move), dice) == view.seat
        fewest = min(losses.values())
        yield Move(simple_move([move for move in losses if losses[move] == fewest], view.trump))


def roll_out(state: State, dice: random.Random) -> int:
    """Finish the game with `simple` and a few random moves, and return the loser."""
    while state.phase != OVER:
        if dice.random() < _ROLLOUT_NOISE:
            move = choice(core.legal_moves(state), dice)
        else:
            move = quick_simple_move(state)
        core.apply(state, move)
    return state.loser


def quick_simple_move(state: State) -> int:
    """The same as `simple_move`, without listing the many runs of a long hand."""
    if state.phase == COLLECT:
        return simple_move(core.legal_moves(state), None)
    cards = state.hands[state.turn]
    if state.table:
        cards = beating_cards(cards, state.table[-1][1], state.trump, state.rules.trumping)
        if not cards:
            return PICKUP
    cards = cards & ~SUITS[state.trump] or cards
    starts = cards & RANKS[rank_of(lowest(ranks_in(cards)))]
    tops, length = starts, 1
    while state.rules.runs and (longer := successors(tops) & cards):
        tops, length = longer, length + 1
    top = lowest(tops)
    return (top << 1) - (top >> length - 1)
