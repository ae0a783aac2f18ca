"""Where each card of a hand lies, in pixels: as large as the room allows, a suit never split."""

from functools import lru_cache
from itertools import combinations, pairwise
from typing import NamedTuple

from mas.engine.cards import RANKS, SUITS, each, split_runs

ASPECT = 1.4
MIN_CARD, MAX_CARD = 48, 112
MIN_STRIP, MIN_ROW = 24, 40  # what must show of a covered card, to read it and to tap it
STRIP_SHARE, ROW_SHARE = 0.46, 0.74  # the same as shares of a larger card's width
SURE_TAP = 44  # a card that shows this much can be played with a single tap

Block = list[int]  # cards that belong together: a run, or equal ranks


class Place(NamedTuple):
    card: int
    x: float
    y: float
    row: int
    link: str  # "first", "middle" or "last" of a block; empty when alone


class Layout(NamedTuple):
    card_width: float
    strip: float
    places: tuple[Place, ...]

    @property
    def roomy(self) -> bool:
        return self.strip >= SURE_TAP


@lru_cache(maxsize=8)
def lay_out(hand: int, trump: int | None, joined: bool, width: int, height: int) -> Layout:
    """Lay out a hand; `joined` says whether sets (before there is a trump) or runs are played."""
    groups = _groups(hand, trump, joined)
    if not groups:
        return Layout(MIN_CARD, MIN_STRIP, ())
    fits = (_fit(_best_rows(groups, rows), width, height) for rows in range(1, len(groups) + 1))
    return max(fits, key=lambda fit: fit[0])[1]


def _groups(hand: int, trump: int | None, joined: bool) -> list[list[Block]]:
    """The parts that a row break may come between. Colours alternate, and trumps come last."""
    if trump is None:
        parts = [[hand & rank for rank in RANKS if hand & rank]]
    else:
        circle = (0, 1, 3, 2)
        after = circle.index(trump) + 1
        parts = [split_runs(hand & SUITS[suit]) for suit in circle[after:] + circle[:after]]
    if joined:
        return [[list(each(block)) for block in part] for part in parts if part]
    return [[[card] for block in part for card in each(block)] for part in parts if part]


def _best_rows(groups: list[list[Block]], count: int) -> list[list[Block]]:
    def rows(cuts: tuple[int, ...]) -> list[list[Block]]:
        edges = pairwise((0, *cuts, len(groups)))
        return [[block for group in groups[start:end] for block in group] for start, end in edges]

    splits = map(rows, combinations(range(1, len(groups)), count - 1))
    return min(splits, key=lambda split: max(map(_length, split)))


def _length(row: list[Block]) -> int:
    return sum(map(len, row))


def _fit(rows: list[list[Block]], width: int, height: int) -> tuple[float, Layout]:
    """A layout in these rows, with a score that falls steeply if it spills over."""
    covered, covered_rows = max(map(_length, rows)) - 1, len(rows) - 1
    size = min(
        MAX_CARD,
        width / 5.5 if covered_rows > 1 else width,  # big cards in many rows are a jumble
        width / (1 + covered * STRIP_SHARE),
        width - covered * MIN_STRIP,
        height / (ASPECT + covered_rows * ROW_SHARE),
        (height - covered_rows * MIN_ROW) / ASPECT,
    )
    spill, size = max(0, MIN_CARD - size), max(size, MIN_CARD)
    strip = max(MIN_STRIP, min(size * 0.56, (width - size) / covered)) if covered else size
    row_step = 0.0
    if covered_rows:
        row_step = max(MIN_ROW, min(size * ASPECT + 4, (height - size * ASPECT) / covered_rows))
    top = max(0, (height - size * ASPECT - covered_rows * row_step) / 2)
    places = []
    for index, row in enumerate(rows):
        places += _place_row(row, size, strip, width, top + index * row_step, index)
    return size + min(strip, SURE_TAP) - 10 * spill, Layout(size, strip, tuple(places))


def _place_row(
    row: list[Block], size: float, strip: float, width: int, y: float, index: int
) -> list[Place]:
    """Spare room goes between the blocks, so that each reads as one."""
    tight = size + (_length(row) - 1) * strip
    breaks = len(row) - 1
    gap = max(0, min(size - strip + 6, (width - tight) / breaks)) if breaks else 0
    x = max(0, (width - tight - gap * breaks) / 2)
    places = []
    for block in row:
        for card in block:
            link = "first" if card == block[0] else "last" if card == block[-1] else "middle"
            places.append(Place(card, x, y, index, link if len(block) > 1 else ""))
            x += strip
        x += gap
    return places
