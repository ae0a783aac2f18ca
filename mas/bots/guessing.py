"""From what a seat knows to a whole game that it could be in."""

import random

from mas.bots.inference import Limits, dealing_order
from mas.engine.cards import each
from mas.engine.rng import shuffled
from mas.engine.state import State
from mas.engine.view import View


def guess(view: View, rng: random.Random, forgotten: int = 0, limits: Limits = ()) -> State:
    """A state that fits the view, but for `forgotten` cards that others hold or discarded."""
    state = view.determinize(dealing_order(view, limits, rng))
    if forgotten:
        others = state.clockwise(view.seat)[1:]
        places = [state.discards, *(state.piles[seat] for seat in others)]
        places += [state.hands[seat] for seat in others]
        loose = shuffled(each(sum(places) & forgotten), rng)
        state.discards, *mixed = [
            place & ~forgotten | sum(loose.pop() for _ in each(place & forgotten))
            for place in places
        ]
        for index, seat in enumerate(others):
            state.piles[seat], state.hands[seat] = mixed[index], mixed[len(others) + index]
    return state


def is_open(view: View) -> bool:
    """Whether a perfect memory knows every hand: the unseen cards have only one place to be."""
    unseen = view.unseen.bit_count()
    return view.trump is not None and any(
        size - known.bit_count() == unseen
        for size, known in zip(view.hand_sizes, view.known, strict=True)
    )
