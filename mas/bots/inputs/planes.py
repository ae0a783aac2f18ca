"""Several sets of cards stacked in one integer, so that one shift cuts a suit out of them all."""

from collections.abc import Sequence

from mas.engine.cards import SUITS

Inputs = tuple[Sequence[int], Sequence[int]]  # the four suits, and the context

PLANES = 6
_ONE_SUIT = sum(SUITS[0] << 52 * plane for plane in range(PLANES))


def suits_of(stack: int) -> list[int]:
    return [
        stack & _ONE_SUIT,
        stack >> 13 & _ONE_SUIT,
        stack >> 26 & _ONE_SUIT,
        stack >> 39 & _ONE_SUIT,
    ]


def planes_of(suit: int) -> list[int]:
    """The 13-bit masks that one suit of a stack consists of, up to the last that has cards."""
    return [suit >> shift & 0x1FFF for shift in range(0, suit.bit_length(), 52)]
