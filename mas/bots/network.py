"""A small neural network in integers, with every layer's row packed into one big integer.

Adding two such integers adds all their lanes at once, which makes the network fast without
NumPy, and gives the same answer on every machine.

    each suit's pattern -> SUIT_UNITS -> +
    the context's fields --------------> + -> UNITS -> TOP_UNITS -> their sum, half of them negated
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import compress, islice
from operator import getitem, mul
from struct import Struct

SUIT_UNITS = 96
UNITS = 64
TOP_UNITS = 32
SCALE = 128  # a weight of 1.0, as stored
OUTPUT_DIVISOR = 4
DROPPED_BITS = 6  # of each unit, or the top layer's lanes would overflow
ONE = SCALE**3 * OUTPUT_DIVISOR >> DROPPED_BITS  # an output of 1.0

_SUIT_LANE = 16
_LANE = 32
_CACHED_SUITS = 1 << 11  # more would lengthen the garbage collector's pauses
_LARGEST_VALUE = 64

Pattern = tuple[int, ...]  # the inputs that are on for one suit


@dataclass(frozen=True)
class Layout:
    """What a network reads. A context value past its field's size counts as the last one."""

    fields: tuple[int, ...]
    towers: int  # 1 if all suits are alike, 2 if the first one is trump
    pattern_size: int
    pattern: Callable[[int], Pattern]

    @property
    def shapes(self) -> list[tuple[int, int]]:
        """The weight matrices in the order that they are stored, one byte a weight."""
        tower = [(self.pattern_size, SUIT_UNITS), (SUIT_UNITS, UNITS)]
        return [(sum(self.fields), UNITS), (UNITS, TOP_UNITS), *tower * self.towers]


def _ones(lanes: int, width: int) -> int:
    return ((1 << lanes * width) - 1) // ((1 << width) - 1)


# With these top bits added, a lane keeps its top bit only if it was not negative.
_SUIT_SIGNS = _ones(SUIT_UNITS, _SUIT_LANE) << _SUIT_LANE - 1
_SIGNS = _ones(UNITS, _LANE) << _LANE - 1
_TOP_SIGNS = _ones(TOP_UNITS, _LANE) << _LANE - 1
_HALF = TOP_UNITS // 2 * _LANE
_LOWER_HALF = (1 << _HALF) - 1
_LANE_MAX = (1 << _LANE) - 1
_unpack_suit = Struct(f"<{SUIT_UNITS}H").unpack
_unpack = Struct(f"<{UNITS}I").unpack


def _packed_rows(weights: bytes, lanes: int, width: int) -> list[int]:
    """Each row as one integer. A stored byte is its weight plus 128."""
    spread = bytearray(len(weights) * width // 8)
    spread[:: width // 8] = weights
    size, excess = lanes * width // 8, 128 * _ones(lanes, width)
    return [
        int.from_bytes(spread[start : start + size], "little") - excess
        for start in range(0, len(spread), size)
    ]


def _tower(layout: Layout, first: bytes, second: bytes) -> Callable[[int], int]:
    """One suit's share of the sum. A move changes one suit, so the others come from the cache."""
    input_row = _packed_rows(first, SUIT_UNITS, _SUIT_LANE).__getitem__
    mixing = _packed_rows(second, UNITS, _LANE)

    @lru_cache(_CACHED_SUITS)
    def share_of(pattern: Pattern) -> int:
        total = sum(map(input_row, pattern), _SUIT_SIGNS)
        positive = total & _SUIT_SIGNS
        total &= positive - (positive >> _SUIT_LANE - 1)
        units = _unpack_suit(total.to_bytes(SUIT_UNITS * _SUIT_LANE // 8, "little"))
        share: int = sum(map(mul, filter(None, units), compress(mixing, units)))
        return share

    return lru_cache(_CACHED_SUITS)(lambda suit: share_of(layout.pattern(suit)))


class Network:
    def __init__(self, layout: Layout, weights: bytes) -> None:
        matrices, start = [], 0
        for rows, columns in layout.shapes:
            matrices.append(weights[start : start + rows * columns])
            start += rows * columns
        context = (row * SCALE for row in _packed_rows(matrices[0], UNITS, _LANE))
        fields = [list(islice(context, size)) for size in layout.fields]
        self._fields = [rows + rows[-1:] * _LARGEST_VALUE for rows in fields]
        self._top = _packed_rows(matrices[1], TOP_UNITS, _LANE)
        towers = [_tower(layout, *matrices[at : at + 2]) for at in range(2, len(matrices), 2)]
        self._towers = towers[0], towers[-1]

    def __call__(self, suits: Sequence[int], context: Iterable[int]) -> int:
        first, other = self._towers
        total = _SIGNS + first(suits[0]) + other(suits[1]) + other(suits[2]) + other(suits[3])
        total = sum(map(getitem, self._fields, context), total)
        positive = total & _SIGNS
        total &= positive - (positive >> _LANE - 1 - DROPPED_BITS)
        units = _unpack((total >> DROPPED_BITS).to_bytes(UNITS * _LANE // 8, "little"))
        total = sum(map(mul, filter(None, units), compress(self._top, units)), _TOP_SIGNS)
        positive = total & _TOP_SIGNS
        total &= positive - (positive >> _LANE - 1)
        # Casting out nines, in base 2**32: the remainder is the sum of the lanes.
        signed = (total & _LOWER_HALF) - (total >> _HALF)
        return (signed + _LANE_MAX // 2) % _LANE_MAX - _LANE_MAX // 2
