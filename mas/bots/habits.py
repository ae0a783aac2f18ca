"""The two easy levels. They follow rules of thumb and remember nothing that has left the table."""

import random
from collections.abc import Iterator

from mas.bots.base import Player
from mas.bots.simple import simple_move
from mas.engine.cards import DECK, lowest, rank_of, split_runs, suit_of
from mas.engine.interlude import SAFE_FROM_SKITEN
from mas.engine.moves import CHANCE, DONE, PICKUP, Move
from mas.engine.shedding import split_pickup
from mas.engine.state import cards_on
from mas.engine.view import View

_MIDDLE_RANK = 6  # an eight
_TEN = 8
_QUEEN = 10


class Beginner(Player):
    """Grabs tricks whatever is in them, overlooks runs and is too free with high cards."""

    def consider(self, view: View, dice: random.Random) -> Iterator[int]:
        plays = [move for move in view.legal_moves if move != PICKUP and move != DONE]
        slip = dice.random()
        if view.trump is None:
            if CHANCE in plays and slip < 0.1:
                yield CHANCE
                return
            winners = [play for play in plays if play & DECK and rank_of(play) > _to_beat(view)]
            yield simple_move(winners if winners and slip < 0.4 else plays, None)
        elif slip < 0.1:
            yield simple_move([play for play in plays if play.bit_count() == 1], view.trump)
        elif slip < 0.25:
            suit = suit_of(simple_move(plays, view.trump))
            yield max(play for play in plays if suit_of(play) == suit)
        else:
            yield simple_move(plays, view.trump)


class Casual(Player):
    """Wants high cards and dodges low ones, keeps its runs whole and saves its trumps."""

    def consider(self, view: View, dice: random.Random) -> Iterator[int]:
        appeal = _collecting_appeal if view.trump is None else _shedding_appeal
        yield max(view.legal_moves, key=lambda move: appeal(view, move))


def _to_beat(view: View) -> int:
    return max((rank_of(cards) for _seat, cards in view.table[view.round_start :]), default=-1)


def _collecting_appeal(view: View, move: Move) -> int:
    """Roughly what the trick is worth if the move wins it, or what it gives away if not."""
    if not move & DECK:
        return -2 if move == CHANCE else 0
    worth = sum(card.rank - _MIDDLE_RANK for card in Move(move | cards_on(view.table)).cards)
    if view.rules.skiten and view.piles[view.seat].bit_count() < SAFE_FROM_SKITEN:
        worth += 4
    rank = rank_of(move)
    if rank < _to_beat(view) or (view.waiting and rank < _TEN):
        return (_MIDDLE_RANK - rank) * move.bit_count() - worth // 2
    return worth // 2 if rank == _to_beat(view) else worth - rank // 3


def _shedding_appeal(view: View, move: Move) -> int:
    hand = view.known[view.seat]
    if move == PICKUP:
        taken, _left = split_pickup(view.table, view.rules)
        joins_runs = view.rules.runs and len(split_runs(hand | taken)) < len(split_runs(hand))
        return 0 if joins_runs else -60
    if move == hand:
        return 100
    appeal = -rank_of(lowest(move))
    if suit_of(move) == view.trump:
        appeal -= 25 if rank_of(move) >= _QUEEN else 15
    if view.rules.runs and move not in split_runs(hand):
        appeal -= 13
    return appeal
