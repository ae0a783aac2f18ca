"""Where each card of a hand lies, in pixels. No card ever covers another.

A small hand is one row of big cards. A larger one is a grid with a row for each suit and a column
for each rank, so that a card keeps its place, a run is one block and a missing card is a hole.
"""

from functools import lru_cache
from typing import NamedTuple

from mas.engine.cards import RANKS, SUITS, each, rank_of, split_runs

ASPECT = 1.4
SURE_TAP = 44  # a card this wide can be played with a single tap

_ALWAYS_IN_A_ROW = 6
_ROOM_IN_A_ROW = 72  # what each card needs, for more of them to lie in one row
_LARGEST = 128
_APART, _TOGETHER = 6, 1  # between cards in a row
_RAISE = 10  # kept free above a row, for a selected card
_BETWEEN_SUITS = 3
_STOUTEST, _TALLEST = 1.15, 2.1  # the height of a card in the grid, by its width

Block = list[int]  # cards that belong together: a run, or equal ranks


class Place(NamedTuple):
    card: int
    x: float
    y: float
    row: int
    link: str  # "first", "middle" or "last" of a block; empty when alone


class Grid(NamedTuple):
    left: float
    top: float
    row_step: float


class Layout(NamedTuple):
    card_width: float
    card_height: float
    places: tuple[Place, ...]
    grid: Grid | None = None

    @property
    def roomy(self) -> bool:
        return self.card_width >= SURE_TAP


@lru_cache(maxsize=8)
def lay_out(hand: int, trump: int | None, joined: bool, width: int, height: int) -> Layout:
    """Lay out a hand; `joined` says whether sets (before there is a trump) or runs are played."""
    if trump is None:
        return _row(_blocks([hand & rank for rank in RANKS], joined), width, height)
    suits = [_blocks(split_runs(hand & SUITS[suit]), joined) for suit in suit_order(trump)]
    if hand.bit_count() <= max(_ALWAYS_IN_A_ROW, width // _ROOM_IN_A_ROW):
        return _row([block for suit in suits for block in suit], width, height)
    return _grid(suits, width, height)


def suit_order(trump: int) -> tuple[int, ...]:
    """Colours alternate, and trumps come last."""
    circle = (0, 1, 3, 2)
    after = circle.index(trump) + 1
    return circle[after:] + circle[:after]


def _blocks(parts: list[int], joined: bool) -> list[Block]:
    if joined:
        return [list(each(part)) for part in parts if part]
    return [[card] for part in parts for card in each(part)]


def _row(blocks: list[Block], width: int, height: int) -> Layout:
    count = sum(map(len, blocks))
    if not count:
        return Layout(0, 0, ())
    size = min(_LARGEST, (width - _APART * (count + 1)) / count, (height - _RAISE) / ASPECT)
    gaps = _APART * (len(blocks) - 1) + _TOGETHER * (count - len(blocks))
    x, y = (width - size * count - gaps) / 2, (height + _RAISE - size * ASPECT) / 2
    places = []
    for block in blocks:
        for card in block:
            places.append(Place(card, x, y, 0, _link(card, block)))
            x += size + (_APART if card == block[-1] else _TOGETHER)
    return Layout(size, size * ASPECT, tuple(places))


def _grid(suits: list[list[Block]], width: int, height: int) -> Layout:
    room = (height + _BETWEEN_SUITS) // len(SUITS) - _BETWEEN_SUITS
    across = int(min(width / len(RANKS), room / _STOUTEST))
    down = int(min(room, across * (ASPECT if across >= SURE_TAP else _TALLEST)))
    step = down + _BETWEEN_SUITS
    left = (width - across * len(RANKS)) // 2
    top = (height + _BETWEEN_SUITS - step * len(SUITS)) // 2
    places = (
        Place(card, left + rank_of(card) * across, top + row * step, row, _link(card, block))
        for row, blocks in enumerate(suits)
        for block in blocks
        for card in block
    )
    return Layout(across, down, tuple(places), Grid(left, top, step))


def _link(card: int, block: Block) -> str:
    if len(block) == 1:
        return ""
    return "first" if card == block[0] else "last" if card == block[-1] else "middle"
