"""How taps on cards build a move. A selection is always a legal move, or empty."""

from collections.abc import Sequence

from mas.engine.cards import DECK


def playable(options: Sequence[int]) -> int:
    cards = 0
    for move in options:
        cards |= move
    return cards & DECK


def after_tap(selection: int, card: int, options: Sequence[int]) -> int:
    """A tap adds a card, with those between if they make a run, or takes it away again."""
    if card & selection:
        rest = selection ^ card
        return rest if not rest or rest in options else card
    wanted = selection | card
    return min(
        (move for move in options if move & wanted == wanted), key=int.bit_count, default=card
    )


def widest(selection: int, options: Sequence[int]) -> int:
    """The largest set or run that contains the selection."""
    return max(
        (move for move in options if move & selection == selection),
        key=int.bit_count,
    )
