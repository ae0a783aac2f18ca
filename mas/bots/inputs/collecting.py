"""A collecting position between two tricks, as one seat faces it."""

from functools import cache

from mas.bots.inputs.planes import PLANES, Inputs, planes_of, suits_of
from mas.bots.network import Layout, Pattern
from mas.engine.rules import Rules
from mas.engine.state import NOBODY, State
from mas.engine.transition import SAFE_FROM_SKITEN

_PLANE_SIZE = 13 + 12  # each rank, and each pair of neighbours
_LARGE_PILE = 7

# How many values each field has, in the order that `inputs` gives them.
_FIELDS = {
    "stock": 30,
    "seats, and who leads": 20,
    "own pile, for skiten": 8,
    "smallest other pile, for skiten": 8,
    "next pile, for skiten": 8,
    "short piles": 8,
    "empty piles": 5,
    "who keeps the trump card": 3,
    "own hand": 4,
    "empty hands": 6,
    "kind of trick": 4,
    "ending": 2,
    "reserve": 2,
    "trumping": 3,
    "own pile": 14,
    "smallest other pile": 14,
}


def layout(runs: bool) -> Layout:
    fields = tuple(_FIELDS.values())
    return Layout(fields, 1, 1 + PLANES * _PLANE_SIZE, _pattern_with_runs if runs else _pattern)


def trick_kind(rules: Rules) -> int:
    """0 for a duel, and otherwise 1 to 3 by who replays a tie."""
    if rules.collect == "duel":
        return 0
    return 1 if rules.replay == "all" else 2 if rules.replay == "top" else 3


def inputs(state: State, seat: int) -> Inputs:
    rules, hands, seats = state.rules, state.hands, len(state.hands)
    mine, following, *rest = state.piles[seat:] + state.piles[:seat]
    previous = rest.pop() if rest else 0
    hand = hands[seat]
    other_hands = sum(hands) ^ hand
    suits = suits_of(
        mine
        | following << 52
        | hand << 104
        | other_hands << 156
        | previous << 208
        | sum(rest) << 260
    )
    sizes = [pile.bit_count() for pile in state.piles[seat + 1 :] + state.piles[:seat]]
    size, smallest, skiten = mine.bit_count(), min(sizes), rules.skiten
    return suits, (
        len(state.stock) if len(state.stock) < 12 else 6 + len(state.stock) // 2,
        seats * (seats - 1) // 2 - 1 + (state.turn - seat) % seats,
        size if skiten else _LARGE_PILE,
        smallest if skiten else _LARGE_PILE,
        sizes[0] if skiten else _LARGE_PILE,
        len([size for size in sizes if size < SAFE_FROM_SKITEN]) if skiten else 7,
        sizes.count(0),
        0 if state.keeper == NOBODY else 1 + (state.keeper == seat),
        hand.bit_count(),
        hands.count(0),
        trick_kind(rules),
        rules.ending == "stop",
        rules.reserve > 0,
        (rules.trumping != "free") + (rules.trumping == "void"),
        size // 2,
        smallest // 2,
    )


@cache
def _positions(bits: int) -> Pattern:
    return tuple(position for position in range(13) if bits >> position & 1)


def _pattern(suit: int) -> Pattern:
    return (
        0,
        *[
            1 + plane * _PLANE_SIZE + rank
            for plane, cards in enumerate(planes_of(suit))
            for rank in _positions(cards)
        ],
    )


def _pattern_with_runs(suit: int) -> Pattern:
    planes = planes_of(suit)
    pairs = [cards & cards >> 1 for cards in planes]
    if len(planes) > 2:  # for the hand, the pairs that it would make with the pile
        pairs[2] = planes[0] & planes[2] >> 1 | planes[2] & (planes[0] | planes[2]) >> 1
    return (
        *_pattern(suit),
        *[
            14 + plane * _PLANE_SIZE + rank
            for plane, cards in enumerate(pairs)
            if cards
            for rank in _positions(cards)
        ],
    )
