"""The baseline: always the cheapest play. It never varies, so three of them can loop for ever."""

from collections.abc import Iterator, Sequence

from mas.bots.base import Bot, require_turn
from mas.engine.cards import DECK, lowest, rank_of, suit_of
from mas.engine.moves import Move
from mas.engine.view import View


def simple_move(moves: Sequence[int], trump: int | None) -> int:
    """The cheapest of the legal moves; `trump` is None while collecting."""
    plays = [move for move in moves if move & DECK]
    if not plays:
        return moves[0]
    return min(
        plays,
        key=lambda play: (suit_of(play) == trump, rank_of(lowest(play)), -play.bit_count(), play),
    )


class Simple(Bot):
    def think(self, view: View) -> Iterator[Move]:
        require_turn(view)
        yield Move(simple_move(view.legal_moves, view.trump))
