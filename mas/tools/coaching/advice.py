"""The strategy lessons' advice, each piece added to `simple`, for the arena to measure.

mas arena mas.tools.coaching.advice:Collects simple --games 2000
"""

from collections.abc import Iterator

from mas.bots.runs import count_runs
from mas.bots.simple import simple_move
from mas.engine.cards import DECK, RANKS, rank_of, split_runs
from mas.engine.moves import PICKUP, Move
from mas.engine.shedding import beating_cards, split_pickup
from mas.engine.state import cards_on
from mas.engine.view import View
from mas.tools.arena.baselines import NoisySimple

_COURT = sum(RANKS[9:])  # jacks and up


class Advised(NoisySimple):
    def advice(self, view: View, plain: int) -> int | None:
        """A move to make instead of the plain one."""
        raise NotImplementedError

    def think(self, view: View) -> Iterator[Move]:
        for plain in super().think(view):
            is_random = plain != simple_move(view.legal_moves, view.trump)  # to break a loop
            yield plain if is_random else Move(self.advice(view, plain) or plain)


class Collects(Advised):
    """Fights for a trick with a jack or better in it, and otherwise plays low."""

    def advice(self, view: View, plain: int) -> int | None:
        plays = view.table[view.round_start :]
        if view.trump is not None or not plays or not cards_on(view.table) & _COURT:
            return None
        best = max(rank_of(cards) for _seat, cards in plays)
        higher = [move for move in view.legal_moves if move & DECK and rank_of(move) > best]
        return simple_move(higher, None) if higher else None


class PicksUp(Advised):
    """Picks up cards that join two runs into one."""

    def advice(self, view: View, plain: int) -> int | None:
        if PICKUP not in view.legal_moves or plain == (hand := view.known[view.seat]):
            return None
        taken, _left = split_pickup(view.table, view.rules)
        return PICKUP if count_runs(hand | taken) < count_runs(hand) else None


class Ends(Advised):
    """With two plays left, leads the one that the next player can't beat."""

    def advice(self, view: View, plain: int) -> int | None:
        runs = split_runs(view.known[view.seat])
        if view.trump is None or view.table or len(runs) != 2:
            return None
        state = view.determinize()
        theirs = state.hands[state.next_holder(view.seat + 1)]
        safe = (r for r in runs if not beating_cards(theirs, r, view.trump, view.rules.trumping))
        return next(safe, None)
