"""What a motlägg that was not made says about a hidden hand."""

import random
from collections.abc import Sequence

from mas.engine.cards import RANKS, each, rank_of
from mas.engine.events import Drew, Played, Tied, Took, TookBack
from mas.engine.rng import shuffled
from mas.engine.view import View

# By seat: sets of cards, each with how many of them the hand can hold at most.
Limits = Sequence[Sequence[tuple[int, int]]]


def hand_limits(view: View) -> Limits:
    """While collecting, a player who passed a rank by can only have drawn it since."""
    limits: list[list[tuple[int, int]]] = [[] for _ in view.hand_sizes]
    if view.trump is not None or view.rules.collect == "duel":
        return limits
    on_offer = 0  # every card of the ranks played in this round
    for event in view.history:
        if isinstance(event, Tied | Took | TookBack):
            on_offer = 0
        elif isinstance(event, Drew):
            drawn, size = event.count, view.hand_sizes[event.seat]
            grown = [(cards, most + drawn) for cards, most in limits[event.seat]]
            limits[event.seat] = [(cards, most) for cards, most in grown if most < size]
        elif isinstance(event, Played):
            rank = rank_of(event.cards)
            is_match = event.source == "hand" and event.cards & on_offer
            passed_by = on_offer & sum(RANKS[rank + 1 :]) if is_match else on_offer
            if passed_by and event.source != "added":
                limits[event.seat].append((passed_by, 0))
            on_offer |= RANKS[rank]
    limits[view.seat] = []
    return limits


def dealing_order(view: View, limits: Limits, rng: random.Random) -> list[int]:
    """The unseen cards in a random order that gives each hand cards within its limits.

    The hands are filled in turn, so a late one may be left with no cards that fit.
    """
    rest = shuffled(each(view.unseen), rng)
    if not any(limits):
        return rest
    dealt: list[int] = []
    for size, known, own in zip(view.hand_sizes, view.known, limits, strict=True):
        hand = 0
        for _ in range(size - known.bit_count()):
            barred = 0
            for cards, most in own:
                barred |= cards if (hand & cards).bit_count() >= most else 0
            card = next((card for card in rest if not card & barred), rest[0])
            rest.remove(card)
            hand |= card
        dealt += each(hand)
    # Cards that were passed over would otherwise always top the stock.
    return dealt + shuffled(rest, rng)
