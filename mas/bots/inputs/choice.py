"""A choice of move while collecting. It reads nothing that is hidden from the player due."""

from bisect import bisect
from collections.abc import Sequence

from mas.bots.inputs.collecting import trick_kind
from mas.bots.network import Layout
from mas.engine.cards import ACES, DECK, RANKS, SUITS
from mas.engine.moves import CHANCE
from mas.engine.state import State, cards_on

_STOCK_STEPS = (1, 2, 3, 4, 5, 7, 11, 17, 25, 33)
_ABOVE = tuple(sum(RANKS[rank + 1 :]) for rank in range(13))
_LOW, _HIGH, _TOP = DECK & ~_ABOVE[3], _ABOVE[7], _ABOVE[10]
_NO_RANK = 13

# How many values each field has, in the order that `inputs` gives them.
_SITUATION = {
    "kind of trick": 4,
    "stock": 11,
    "place in the round": 18,
    "rank to beat": 14,
    "others are matched": 2,
    "cards at stake": 8,
    "low cards at stake": 5,
    "high cards at stake": 5,
    "kings and aces at stake": 4,
    "own pile": 8,
    "rival's pile": 8,
    "seats": 5,
    "lead in high cards": 9,
    "stake's links to own pile": 5,
    "stake's links to rival's pile": 5,
}
_MOVE = {
    "rank, and how it compares": 60,
    "cards played": 4,
    "links to own pile": 4,
    "links to rival's pile": 4,
    "lead in the suit": 7,
    "share of unseen cards above": 10,
    "lowest rank kept": 14,
    "highest rank kept": 14,
}


def layout(_runs: bool) -> Layout:
    return Layout((*_SITUATION.values(), *_MOVE.values()))


def inputs(state: State, moves: Sequence[int]) -> tuple[Sequence[int], list[Sequence[int]]]:
    """The part of the context that all the moves share, and each move's own part."""
    seat, rules, piles = state.turn, state.rules, state.piles
    hand, pile = state.hands[seat], piles[seat]
    stake = cards_on(state.table)
    rival, ranks = state.waiting[0] if state.waiting else seat, [-1]
    best = -1
    for player, cards in state.table[state.round_start :]:
        if player != seat:
            ranks.append(rank := (cards.bit_length() - 1) % 13)
            if rank > best:
                rival, best = player, rank
    theirs = piles[rival]
    lead = (pile & _HIGH).bit_count() - (theirs & _HIGH).bit_count()
    situation = (
        trick_kind(rules),
        bisect(_STOCK_STEPS, len(state.stock)),
        len(state.waiting) * 3 + (2 if state.addable else state.round_start > 0),
        best + 1,
        len(set(ranks)) < len(ranks),
        stake.bit_count(),
        (stake & _LOW).bit_count(),
        (stake & _HIGH).bit_count(),
        (stake & _TOP).bit_count(),
        pile.bit_count() if rules.skiten else 7,
        theirs.bit_count() if rules.skiten else 7,
        len(piles) - 2,
        max(0, lead // 2 + 4),
        _links(stake, pile),
        _links(stake, theirs),
    )
    unseen = DECK & ~(state.shown | hand)
    unseen_count = unseen.bit_count() or 1
    held = [rank for rank, cards in enumerate(RANKS) if hand & cards]
    options: list[Sequence[int]] = []
    for move in moves:
        if not move & DECK:
            options.append((52 + 4 * (move != CHANCE), 0, 0, 0, 3, 9, held[0], held[-1]))
            continue
        suit, rank = divmod(move.bit_length() - 1, 13)
        kept = held if (hand ^ move) & RANKS[rank] else [other for other in held if other != rank]
        longer = (pile & SUITS[suit]).bit_count() - (theirs & SUITS[suit]).bit_count()
        options.append(
            (
                rank * 4 + (best >= 0) + (0 <= best <= rank) + (0 <= best < rank),
                move.bit_count() - 1,
                _links(move, pile | stake),
                _links(move, theirs | stake),
                max(0, (longer + 7) // 2),
                (unseen & _ABOVE[rank]).bit_count() * 8 // unseen_count,
                kept[0] if kept else _NO_RANK,
                kept[-1] if kept else _NO_RANK,
            )
        )
    return situation, options


def _links(cards: int, pile: int) -> int:
    """How many times one of the cards is the neighbour in its suit of one in the pile."""
    return ((cards & ~ACES) << 1 & pile).bit_count() + ((pile & ~ACES) << 1 & cards).bit_count()
