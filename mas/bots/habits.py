"""What a player does without thinking. A habit lists the moves that it favours, if any."""

from collections.abc import Callable, Sequence

from mas.bots.runs import count_runs
from mas.bots.simple import simple_move
from mas.engine.cards import DECK, RANKS, SUITS, lowest, rank_of, split_runs, suit_of
from mas.engine.moves import CHANCE, PICKUP, Move
from mas.engine.shedding import split_pickup
from mas.engine.state import cards_on
from mas.engine.view import View

Habit = Callable[[View], Sequence[Move]]

_QUEEN = 10
_HIGH = sum(RANKS[8:])  # ten to ace
_PICTURES = sum(RANKS[9:12])
_LAST_CARDS = 3  # with so few, anyone can see that it is time to get out


def rule_of_thumb(view: View) -> int:
    """The cheapest play, which keeps runs whole and saves trumps, or a pickup that joins runs."""
    if view.trump is None:
        return simple_move(view.legal_moves, None)
    return max(view.legal_moves, key=lambda move: _shedding_score(view, move))


def grabs_tricks(view: View) -> list[Move]:
    if view.trump is not None:
        return []
    best = max((rank_of(cards) for _, cards in view.table[view.round_start :]), default=-1)
    return [play for play in _plays(view) if rank_of(play) > best]


def fights_for_pictures(view: View) -> list[Move]:
    return grabs_tricks(view) if cards_on(view.table) & _PICTURES else []


def chances(view: View) -> list[Move]:
    return [move for move in view.legal_moves if move == CHANCE]


def squanders(view: View) -> list[Move]:
    """The highest play of a suit in which a low one would do."""
    if view.trump is None:
        return []
    return [max(_plays(view, SUITS[suit_of(simple_move(view.legal_moves, view.trump))]))]


def overlooks_runs(view: View) -> list[Move]:
    if view.trump is None or not view.rules.runs:
        return []
    return [play for play in _plays(view) if play.bit_count() == 1]


def trumps_in(view: View) -> list[Move]:
    return _plays(view, SUITS[view.trump]) if view.trump is not None and view.table else []


def hoards_trumps(view: View) -> list[Move]:
    """Would rather pick up than part with a high one."""
    if view.trump is None or _is_nearly_over(view):
        return []
    return [move for move in view.legal_moves if not move & SUITS[view.trump] & _HIGH]


def picks_up_pictures(view: View) -> list[Move]:
    if view.trump is None or not view.table or _is_nearly_over(view):
        return []
    taken, _left = split_pickup(view.table, view.rules)
    return [Move(PICKUP)] if taken & _PICTURES else []


def leads_longest_suit(view: View) -> list[Move]:
    if view.trump is None or view.table:
        return []
    plain = [view.known[view.seat] & suit for suit in SUITS if suit != SUITS[view.trump]]
    return _plays(view, max(plain, key=int.bit_count))


def leads_trumps(view: View) -> list[Move]:
    """Draws the others' trumps, when holding more than an even share of those that are left."""
    if view.trump is None or view.table or _is_nearly_over(view):
        return []
    left = SUITS[view.trump] & ~view.discards
    holders = view.players - view.hand_sizes.count(0)
    is_long = (view.known[view.seat] & left).bit_count() * holders > left.bit_count()
    return _plays(view, left) if is_long else []


def _plays(view: View, among: int = DECK) -> list[Move]:
    return [move for move in view.legal_moves if move & among]


def _is_nearly_over(view: View) -> bool:
    hand = view.known[view.seat]
    return hand in view.legal_moves or min(filter(None, view.hand_sizes)) <= _LAST_CARDS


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
