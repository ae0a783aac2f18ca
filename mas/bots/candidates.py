"""The shedding moves that are worth a look. A long hand has many more than really differ."""

from mas.bots.runs import run_bottoms, run_tops
from mas.engine import core
from mas.engine.cards import ACES, rank_of, successors, suit_of
from mas.engine.moves import PICKUP
from mas.engine.state import State


def cost(move: int, joined: int, trump: int) -> int:
    """How much a move spends: rank, trumps, and breaking a run among the `joined` cards."""
    if move == PICKUP:
        return 30
    rest = joined & ~move
    breaks = (successors(move) & rest > 0) + (successors(rest) & move > 0)
    return rank_of(move) + 15 * (suit_of(move) == trump) + 20 * breaks


def move_cost(state: State, move: int) -> int:
    """The same, for a move of the player due."""
    return cost(move, state.hands[state.turn] * state.rules.runs, state.trump)


def without_twins(cards: int, discards: int) -> int:
    """Without runs, cards that have only discards between them are alike; keep the lowest."""
    # The addition carries each card's successor up through the discards.
    return cards & ~(successors(cards) + (discards & ~ACES))


def candidates(state: State) -> list[int]:
    moves = core.legal_moves(state)
    hand = state.hands[state.turn]
    if not state.rules.runs:
        distinct = without_twins(hand, state.discards) | PICKUP
        return [move for move in moves if move & distinct]
    # A run is played whole, or one card at an end is played or kept.
    bottoms, tops = run_bottoms(hand), run_tops(hand)
    return [
        move
        for move in moves
        if move == PICKUP
        or (move & bottoms and (move.bit_count() == 1 or (move | move << 1) & tops))
        or (move & tops and move.bit_count() == 1)
    ]
