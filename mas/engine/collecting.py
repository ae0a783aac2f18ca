"""The first phase (insamling): tricks won by rank alone fill each player's pile."""

from mas.engine import transition
from mas.engine.cards import RANKS, lowest, rank_of
from mas.engine.errors import IllegalMove, Reason
from mas.engine.events import Drew, KeptTrump, Played, Source, Tied, Took, TookBack
from mas.engine.moves import CHANCE, DONE, PICKUP, refusal
from mas.engine.state import Play, State, cards_on


def begin(state: State) -> None:
    """Start the first trick of a fresh deal."""
    opening = state.rules.opening
    _start_trick(state, state.dealer + (opening == "left"))
    if opening == "turned":
        _play_from_stock(state, "turned")


def must_match(state: State) -> int:
    """Motlägg: the cards of which the player due must play at least one."""
    if state.rules.collect == "duel":
        return 0
    hand = state.hands[state.turn]
    highest = -1
    for _seat, cards in state.table[state.round_start :]:
        rank = rank_of(cards)
        if rank > highest and hand & RANKS[rank]:
            highest = rank
    return hand & RANKS[highest] if highest >= 0 else 0


def legal_moves(state: State, among: int) -> list[int]:
    if state.addable:
        return [*_subsets(state.addable), DONE]
    if matching := must_match(state):
        return _subsets(matching)
    hand = state.hands[state.turn] & among
    sets_allowed = state.rules.collect == "round"
    moves = []
    while hand:
        cards = lowest(hand)
        if sets_allowed:
            cards = hand & RANKS[rank_of(cards)]
        moves += _subsets(cards)
        hand ^= cards
    if len(state.stock) >= 2:
        moves.append(CHANCE)
    return moves


def why_not(state: State, move: int) -> IllegalMove:
    """Explain a move that is not among the legal ones, and whose cards are held."""
    if move == PICKUP:
        return refusal(Reason.NO_PICKUP_YET)
    if state.addable:
        return refusal(Reason.MUST_ADD_DRAWN, state.addable)
    if move == DONE:
        return refusal(Reason.NOTHING_TO_ADD)
    if matching := must_match(state):
        return refusal(Reason.MUST_MATCH, matching)
    if move == CHANCE:
        return refusal(Reason.STOCK_TOO_SMALL if state.stock else Reason.STOCK_EMPTY)
    return refusal(Reason.ONE_CARD_ONLY if state.rules.collect == "duel" else Reason.MIXED_RANKS)


def apply(state: State, move: int) -> None:
    if move == CHANCE:
        _play_from_stock(state, "chanced")
        return
    if move == DONE:
        # No event: it would tell the table what was drawn.
        state.addable = 0
    else:
        state.hands[state.turn] ^= move
        _lay(state, move, "added" if state.addable else "hand")
        drawn = _draw(state, move.bit_count())
        if state.rules.collect == "round":
            state.addable = drawn & RANKS[rank_of(move)]
    if not state.addable:
        _pass_turn(state)


def tied_seats(plays: tuple[Play, ...], replay: str) -> list[int]:
    """Who of a finished round must play again, in the order that they played."""
    ranks = [rank_of(cards) for _seat, cards in plays]
    if len(set(ranks)) == len(ranks):
        return []
    matched = {rank for rank in ranks if ranks.count(rank) > 1}
    if replay == "highest_match":
        matched = {max(matched)}
    elif replay == "top":
        matched &= {max(ranks)}
    return [seat for seat, cards in plays if rank_of(cards) in matched]


def _subsets(cards: int) -> list[int]:
    subsets = []
    subset = cards
    while subset:
        subsets.append(subset)
        subset = (subset - 1) & cards
    return subsets


def _lay(state: State, cards: int, source: Source) -> None:
    if source == "added":
        state.table = (*state.table[:-1], (state.turn, state.table[-1][1] | cards))
    else:
        state.table += ((state.turn, cards),)
    state.shown |= cards
    if state.log is not None:
        state.log.append(Played(state.turn, cards, source))


def _play_from_stock(state: State, source: Source) -> None:
    _lay(state, state.stock[0], source)
    state.stock = state.stock[1:]
    _pass_turn(state)


def _draw(state: State, wanted: int) -> int:
    """Refill the hand, and return the cards that entered it."""
    stock = state.stock
    if not stock:
        return 0
    count = min(wanted, len(stock) - 1)
    drawn = sum(stock[:count])
    state.hands[state.turn] |= drawn
    state.stock = stock[wanted:]
    if count and state.log is not None:
        state.log.append(Drew(state.turn, count))
    if count < wanted:
        state.trump_card, state.keeper = stock[-1], state.turn
        if state.log is not None:
            state.log.append(KeptTrump(state.turn))
    return drawn


def _pass_turn(state: State) -> None:
    if state.waiting:
        _call_on(state, state.waiting)
    else:
        _end_round(state)


def _call_on(state: State, seats: tuple[int, ...]) -> None:
    """Give the turn to the first of the seats that have yet to play in this round."""
    state.turn, state.waiting = seats[0], seats[1:]
    if not state.hands[state.turn]:  # only `ending: stop` calls on an empty hand
        _take_back(state)
        transition.begin_shedding(state)


def _end_round(state: State) -> None:
    plays = state.table[state.round_start :]
    by_rank = {rank_of(cards): seat for seat, cards in plays}
    tied = len(by_rank) < len(plays) and tied_seats(plays, state.rules.replay)
    if not tied:
        winner = by_rank[max(by_rank)]
        cards = cards_on(state.table)
        state.piles[winner] |= cards
        if state.log is not None:
            state.log.append(Took(winner, cards))
        _start_trick(state, winner)
    elif len(replaying := _taking_part(state, tied)) >= 2:
        state.round_start = len(state.table)
        if state.log is not None:
            state.log.append(Tied(replaying))
        _call_on(state, replaying)
    else:
        leader = state.table[0][0]
        _take_back(state)
        _start_trick(state, leader)


def _start_trick(state: State, leader: int) -> None:
    state.table, state.round_start = (), 0
    seats = _taking_part(state, state.clockwise(leader))
    if len(seats) < 2:
        transition.begin_shedding(state)
    else:
        _call_on(state, seats[:2] if state.rules.collect == "duel" else seats)


def _taking_part(state: State, seats: list[int]) -> tuple[int, ...]:
    if state.stock or state.rules.ending == "stop":
        return tuple(seats)
    return tuple(seat for seat in seats if state.hands[seat])


def _take_back(state: State) -> None:
    own = [0] * len(state.hands)
    for seat, cards in state.table:
        own[seat] |= cards
        state.piles[seat] |= cards
    if state.table and state.log is not None:
        state.log.append(TookBack(tuple(own)))
    state.table, state.round_start, state.waiting = (), 0, ()
