"""The two easy levels. They don't look ahead, and don't remember who has which cards."""

import random
from collections.abc import Iterator

from mas.bots.base import Level
from mas.bots.guessing import guess
from mas.bots.loading import load_search
from mas.bots.runs import count_runs
from mas.bots.simple import simple_move
from mas.engine.cards import DECK, lowest, rank_of, split_runs, suit_of
from mas.engine.moves import CHANCE, PICKUP
from mas.engine.shedding import split_pickup
from mas.engine.view import View

# How often each slip is made.
_GAMBLES = 0.1
_GRABS = 0.4
_OVERLOOKS = 0.12
_SQUANDERS = 0.42
_DOZES = 0.15

_QUEEN = 10


class Beginner(Level):
    """Now and then grabs a trick whatever is in it, overlooks a run or wastes a high card."""

    def consider(self, view: View, rng: random.Random) -> Iterator[int]:
        plays = [move for move in view.legal_moves if move & DECK]
        slip = rng.random()
        if view.trump is None:
            if CHANCE in view.legal_moves and slip < _GAMBLES:
                yield CHANCE
                return
            best = max((rank_of(cards) for _, cards in view.table[view.round_start :]), default=-1)
            winners = [play for play in plays if rank_of(play) > best]
            yield simple_move(winners if winners and slip > 1 - _GRABS else plays, None)
        elif slip < _OVERLOOKS:
            yield simple_move([play for play in plays if play.bit_count() == 1], view.trump)
        elif slip > 1 - _SQUANDERS:
            suit = suit_of(simple_move(plays, view.trump))
            yield max(play for play in plays if suit_of(play) == suit)
        else:
            yield simple_move(plays, view.trump)


class Casual(Level):
    """Collects mostly by the policy. Sheds cheaply, keeps its runs whole and saves its trumps."""

    def consider(self, view: View, rng: random.Random) -> Iterator[int]:
        if view.trump is not None:
            yield max(view.legal_moves, key=lambda move: _shedding_score(view, move))
            return
        yield (plain := simple_move(view.legal_moves, None))
        if rng.random() > _DOZES:
            yield from (plain for _ in load_search())
            from mas.bots.evaluator import shipped_evaluator

            yield shipped_evaluator(view.rules.runs).policy_move(guess(view, rng, forgotten=DECK))


def _shedding_score(view: View, move: int) -> int:
    hand = view.known[view.seat]
    if move == PICKUP:
        taken, _left = split_pickup(view.table, view.rules)
        joins_runs = view.rules.runs and count_runs(hand | taken) < count_runs(hand)
        return 0 if joins_runs else -60
    if move == hand:
        return 100
    score = -rank_of(lowest(move))
    if suit_of(move) == view.trump:
        score -= 25 if rank_of(move) >= _QUEEN else 15
    if view.rules.runs and move not in split_runs(hand):
        score -= 13
    return score
