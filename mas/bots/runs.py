"""Where the runs in a set of cards begin and end, without listing them."""

from mas.engine.cards import ACES, DECK


def run_bottoms(cards: int) -> int:
    """The lowest card of each unbroken run."""
    return cards & ~((cards & ~ACES) << 1)


def run_tops(cards: int) -> int:
    """The highest card of each unbroken run."""
    return cards & ~(cards >> 1 & DECK & ~ACES)


def count_runs(cards: int) -> int:
    return run_bottoms(cards).bit_count()
