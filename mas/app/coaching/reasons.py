"""A short reason for a move: the most telling fact about it that its player can know.

A search has no reasons of its own. These are facts, so they hold whoever chose the move.
"""

from collections.abc import Iterator

from mas.app.coaching.facts import Fact, Reason
from mas.app.coaching.memory import Memory
from mas.bots.simple import simple_move
from mas.engine import core
from mas.engine import events as ev
from mas.engine.cards import DECK, RANKS, SUITS, each, lowest, rank_of, split_runs, suit_of
from mas.engine.moves import CHANCE, DONE, PICKUP
from mas.engine.shedding import beating_cards, plays_from, split_pickup
from mas.engine.state import COLLECT, State, cards_on
from mas.engine.transition import SAFE_FROM_SKITEN
from mas.engine.view import View

_HIGH = sum(RANKS[9:])  # jacks and up
_LOW = sum(RANKS[:5])  # up to sixes


def reason_for(view: View, move: int) -> Reason:
    return next(reasons_for(view, move))


def reason_to_prefer(view: View, better: int, played: int) -> Reason:
    """If possible, a fact that does not hold for the move that was played as well."""
    shared = {reason.fact for reason in reasons_for(view, played)} - {Fact.KEEPS}
    return min(reasons_for(view, better), key=lambda reason: reason.fact in shared)


def reasons_for(view: View, move: int) -> Iterator[Reason]:
    """Every fact that holds for a legal move, the most telling first. There is always one."""
    if len(view.legal_moves) == 1:
        yield Reason(Fact.ONLY_MOVE)
    if view.phase == COLLECT:
        yield from _collecting(view, move)
    elif move == PICKUP:
        yield from _picking_up(view)
    else:
        yield from _shedding(view, move)


def _tried(view: View, move: int) -> State:
    """The table after a move. Only what the hidden cards can't affect may be read from it."""
    state = view.determinize()
    state.log = []
    core.apply(state, move)
    return state


def _collecting(view: View, move: int) -> Iterator[Reason]:
    hand = view.known[view.seat]
    if move == CHANCE:
        yield Reason(Fact.SPARES_HAND, hand)
        return
    if move == DONE:
        yield Reason(Fact.KEEPS, view.addable)
        return
    rivals = [cards for seat, cards in view.table[view.round_start :] if seat != view.seat]
    rank, kept = rank_of(move), hand ^ move
    best = max(rivals, key=rank_of, default=0)
    if not view.waiting:
        yield from _ending_round(view, move)
    if matched := sum(rivals) & RANKS[rank]:
        if view.rules.collect == "round" and not view.addable:
            yield Reason(Fact.MATCHES, matched)
    elif best and rank > rank_of(best) and (prize := cards_on(view.table) & _HIGH):
        yield Reason(Fact.CONTENDS, prize)
    if not (view.unseen | sum(rivals)) & sum(RANKS[rank + 1 :]) and move & _HIGH:
        yield Reason(Fact.TOP_RANK)
    if kept and not kept & sum(RANKS[: rank + 1]):
        yield Reason(Fact.DUMPS_LOW, kept)
    if best and rank < rank_of(best):
        yield Reason(Fact.STAYS_UNDER, best)
    if move.bit_count() > 1 and view.stock_size > 2:
        yield Reason(Fact.DRAWS)
    yield Reason(Fact.KEEPS, kept) if kept else Reason(Fact.EMPTIES_HAND)


def _ending_round(view: View, move: int) -> Iterator[Reason]:
    state = _tried(view, move)
    if state.addable:  # what is added can't change who wins
        core.apply(state, DONE)
    for event in state.log or ():
        match event:
            case ev.Tied(seats) if view.seat in seats:
                yield Reason(Fact.TIES)
            case ev.Took(view.seat, cards):
                pile = view.piles[view.seat]
                escapes = pile.bit_count() < SAFE_FROM_SKITEN <= (pile | cards).bit_count()
                if view.rules.skiten and escapes:
                    yield Reason(Fact.ESCAPES_SKITEN)
                yield (
                    Reason(Fact.TAKES_HIGH, cards & _HIGH) if cards & _HIGH else Reason(Fact.TAKES)
                )
            case ev.Took(seat, cards) if cards & _LOW:
                yield Reason(Fact.DODGES_LOW, cards & _LOW, seat)


def _shedding(view: View, move: int) -> Iterator[Reason]:
    assert view.trump is not None
    hand, trumps = view.known[view.seat], SUITS[view.trump]
    if move == hand:
        yield Reason(Fact.GOES_OUT)
        return
    state = _tried(view, move)
    cleared = next((event for event in state.log or () if isinstance(event, ev.Cleared)), None)
    cheapest = simple_move(view.legal_moves, view.trump)
    is_cheapest = lowest(move) == lowest(cheapest)
    if cleared and cleared.whole_suit:
        yield Reason(Fact.WHOLE_SUIT)
    if not cleared:
        yield from _pressure(view, move, state.turn)
    runs = [run for run in split_runs(hand) if view.rules.runs and run != lowest(run)]
    if move in runs:
        yield Reason(Fact.WHOLE_RUN)
    if cleared and is_cheapest and move == lowest(move):
        yield Reason(Fact.CLEARS_CHEAPLY)
    # A run is worth naming if the cheapest move would have broken into it.
    yield from (Reason(Fact.KEEPS_RUN, run) for run in runs if run & cheapest and not run & move)
    if cleared:
        yield Reason(Fact.CLEARS)
    if move == hand & SUITS[suit_of(move)] and not move & trumps:
        yield Reason(Fact.LAST_OF_SUIT, move)
    if view.table:
        top = view.table[-1][1]
        if cheapest & trumps and not top & trumps:
            yield Reason(Fact.ONLY_TRUMPS, top)
        if is_cheapest:
            yield Reason(Fact.CHEAPEST, top)
    elif not move & trumps and rank_of(lowest(move)) == rank_of(lowest(cheapest)):
        yield Reason(Fact.LOWEST)
    if not move & trumps and any(other & trumps for other in view.legal_moves):
        yield Reason(Fact.SAVES_TRUMPS)
    yield Reason(Fact.KEEPS, hand & SUITS[suit_of(move)] & ~move or _best_of(hand ^ move, trumps))


def _pressure(view: View, move: int, seat: int) -> Iterator[Reason]:
    """What a play does to the next player, as far as their hand is known."""
    assert view.trump is not None
    answers = _answers(view, seat, move)
    if answers is None:
        return
    theirs = Memory.of(view).hands[seat]
    if not answers:
        if theirs in plays_from(theirs, view.rules.runs):
            yield Reason(Fact.BLOCKS, seat=seat)
        yield Reason(Fact.UNBEATEN, seat=seat)
    elif not answers & SUITS[suit_of(move)]:
        yield Reason(Fact.DRAWS_TRUMP, seat=seat)


def _picking_up(view: View) -> Iterator[Reason]:
    assert view.trump is not None
    hand, trumps = view.known[view.seat], SUITS[view.trump]
    taken, left = split_pickup(view.table, view.rules)
    run = next(run for run in split_runs(hand | taken) if run & taken)
    if view.rules.runs and run & hand:
        yield Reason(Fact.BUILDS_RUN, run)
    seat = _tried(view, PICKUP).turn
    if left and _answers(view, seat, left[-1][1]) == 0:
        yield Reason(Fact.UNCOVERS, left[-1][1], seat)
    if taken & trumps:
        yield Reason(Fact.GAINS_TRUMP, taken)
    if (cheapest := simple_move(view.legal_moves, view.trump)) & DECK:
        yield Reason(Fact.SAVES, cheapest)


def _answers(view: View, seat: int, top: int) -> int | None:
    """The cards with which a seat can beat a play, or None if its hand is not known."""
    assert view.trump is not None
    memory = Memory.of(view)
    if memory.unknown[seat]:
        return None
    return beating_cards(memory.hands[seat], top, view.trump, view.rules.trumping)


def _best_of(cards: int, trumps: int) -> int:
    return max(each(cards & trumps or cards), key=rank_of)
