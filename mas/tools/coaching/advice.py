"""The strategy lessons' advice, each piece added to `simple`, for the arena to measure.

mas arena mas.tools.coaching.advice:Collects simple simple simple --games 6000
"""

from collections.abc import Iterator

from mas.bots.runs import count_runs
from mas.bots.simple import simple_move
from mas.engine import core
from mas.engine.cards import DECK, RANKS, SUITS, rank_of, split_runs
from mas.engine.moves import PICKUP, Move
from mas.engine.shedding import split_pickup
from mas.engine.state import cards_on
from mas.engine.transition import SAFE_FROM_SKITEN
from mas.engine.view import View
from mas.tools.arena.baselines import NoisySimple

_HIGH = sum(RANKS[8:])  # tens and up


class Advised(NoisySimple):
    def advice(self, view: View, plain: int) -> int | None:
        """A move to make instead of the plain one."""
        raise NotImplementedError

    def think(self, view: View) -> Iterator[Move]:
        for plain in super().think(view):
            is_random = plain != simple_move(view.legal_moves, view.trump)  # to break a loop
            yield plain if is_random else Move(self.advice(view, plain) or plain)


class Collects(Advised):
    """Until its pile has five cards, it fights for tricks with a ten or better in them."""

    def advice(self, view: View, plain: int) -> int | None:
        plays = view.table[view.round_start :]
        is_short = view.trump is None and view.piles[view.seat].bit_count() < SAFE_FROM_SKITEN
        if not (is_short and plays and cards_on(view.table) & _HIGH):
            return None
        best = max(rank_of(cards) for _seat, cards in plays)
        higher = [move for move in view.legal_moves if move & DECK and rank_of(move) > best]
        return simple_move(higher, None) if higher else None


class PicksUp(Advised):
    """Rather than spend a trump, it picks up cards that fit or are trumps, unless it can clear."""

    def advice(self, view: View, plain: int) -> int | None:
        if view.trump is None or not view.table or len(view.table) + 1 == view.trick_size:
            return None
        hand, trumps = view.known[view.seat], SUITS[view.trump]
        taken, _left = split_pickup(view.table, view.rules)
        is_welcome = taken & trumps or count_runs(hand | taken) <= count_runs(hand)
        return PICKUP if is_welcome and plain & trumps and plain != hand else None


class Ends(Advised):
    """It stops the next player from going out, and with two plays left leads the unbeatable one."""

    def advice(self, view: View, plain: int) -> int | None:
        hand = view.known[view.seat]
        if view.trump is None or plain == hand:
            return None
        state = view.determinize()
        theirs = state.hands[state.next_holder(view.seat + 1)]

        def answers(move: int) -> list[int]:
            after = core.after(state, move)
            return core.legal_moves(after) if after.table else []

        plays = [move for move in view.legal_moves if move != PICKUP]
        if theirs in answers(plain):
            blocks = [move for move in plays if theirs not in answers(move)]
            return simple_move(blocks, view.trump) if blocks else None
        if view.table or count_runs(hand) != 2:
            return None
        return next((run for run in split_runs(hand) if answers(run) == [PICKUP]), None)
