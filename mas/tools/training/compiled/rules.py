"""The rules on a flat record, which is copied by assignment. The dealer is seat 0."""

import numpy as np

from mas.engine.cards import ACES, DECK
from mas.engine.moves import CHANCE, DONE, PICKUP
from mas.engine.rules import OPTIONS, Rules
from mas.engine.start import HAND_SIZE
from mas.engine.state import NOBODY
from mas.engine.transition import SAFE_FROM_SKITEN, SKITEN_CARDS
from mas.tools.training.compiled.bits import (
    Array,
    Record,
    bit_count,
    bit_length,
    compiled,
    count_plays,
    int64,
    rank_mask,
    rank_of,
    successors,
    suit_mask,
)

MOST_SEATS = 6
MOST_MOVES = 64
COLLECT, SHED, OVER = range(3)
NO_RANK = -1

# An option with named values is stored as the value's place in `OPTIONS`.
DUEL = OPTIONS["collect"].index("duel")
STOP = OPTIONS["ending"].index("stop")
_TURNED, _LEFT = map(OPTIONS["opening"].index, ("turned", "left"))
_HIGHEST_MATCH, _TOP = map(OPTIONS["replay"].index, ("highest_match", "top"))
_FREE, _VOID = map(OPTIONS["trumping"].index, ("free", "void"))
_BOTTOM = OPTIONS["pickup"].index("bottom")

STATE = np.dtype(
    [
        *[(name, np.int64) for name in OPTIONS],
        *[(name, np.int64) for name in ("seats", "phase", "turn", "loser", "keeper", "trump")],
        ("deck", np.int8, 52),  # each card's bit; the stock and the reserve are its stretches
        ("stock_size", np.int64),
        ("reserve_size", np.int64),
        ("hands", np.int64, MOST_SEATS),
        ("piles", np.int64, MOST_SEATS),
        ("leader", np.int64),
        ("laid", np.int64, MOST_SEATS),  # by seat: its cards in this trick
        ("ranks", np.int8, MOST_SEATS),  # by seat: what it has played in this round
        ("waiting", np.int64),  # a bit for each seat that plays after `turn` in this round
        ("addable", np.int64),
        ("table", np.int64, MOST_SEATS),
        ("plays", np.int64),
        ("trick_size", np.int64),
        ("discards", np.int64),
    ],
    align=True,
)


def set_up(state: Record, rules: Rules, seats: int) -> None:
    """Write the rules and the number of seats into a blank state."""
    for name, values in OPTIONS.items():
        value = getattr(rules, name)
        state[name] = values.index(value) if isinstance(value, str) else value
    state["seats"] = seats


@compiled
def deal(state: Record) -> None:
    """Start the game in a state that has its rules, seats and deck."""
    dealt = HAND_SIZE * state.seats
    for index in range(dealt):
        state.hands[(index + 1) % state.seats] |= _card_at(state, index)
    state.reserve_size, state.stock_size = state.reserve, 52 - dealt - state.reserve
    state.keeper = state.loser = state.trump = NOBODY
    _start_trick(state, int(state.opening == _LEFT))
    if state.opening == _TURNED:
        _collect(state, int64(CHANCE))


@compiled
def candidates(state: Record, moves: Array) -> int:
    """Write the moves worth a look, and return their number. While collecting, that is all."""
    if state.phase == COLLECT:
        return _collecting_moves(state, moves)
    hand = cards = state.hands[state.turn]
    count = 0
    if state.plays:
        cards = _beating_cards(state, hand, state.table[state.plays - 1])
        moves[0], count = PICKUP, 1
    if not state.runs:
        cards &= ~(successors(hand) + (state.discards & ~ACES))
    while cards:
        run = bottom = top = cards & -cards
        while state.runs and successors(top) & cards:
            top <<= 1
            run |= top
        cards ^= run
        moves[count] = bottom
        count += 1
        if run != bottom:
            moves[count], moves[count + 1], moves[count + 2] = run, top, run ^ top
            count += 2 if run ^ top == bottom else 3
    return count


@compiled
def apply(state: Record, move: int) -> None:
    if state.phase == COLLECT:
        _collect(state, move)
    elif move == PICKUP:
        _pick_up(state)
    else:
        _shed(state, move)


@compiled
def stake(state: Record) -> int:
    """The cards of the trick that is being collected."""
    cards = 0
    for seat in range(state.seats):
        cards |= state.laid[seat]
    return cards


@compiled
def reserve_cards(state: Record) -> int:
    end, cards = HAND_SIZE * state.seats + state.reserve, 0
    for index in range(end - state.reserve_size, end):
        cards |= _card_at(state, index)
    return cards


@compiled
def holders(state: Record) -> int:
    """A bit for each seat that holds cards."""
    seats = 0
    for seat in range(state.seats):
        seats |= (state.hands[seat] != 0) << seat
    return seats


@compiled
def first_of(seats: int, start: int) -> int:
    """The first seat from `start` on, wrapping round, whose bit is set."""
    later = seats >> start << start
    if later:
        seats = later
    return int(bit_length(seats & -seats) - 1)


@compiled
def tied_seats(state: Record, seat: int, rank: int) -> int:
    """A bit for each seat that would be tied if the round ended with `seat` on `rank`."""
    played = matched = tied = 0
    for other in range(state.seats):
        bit = 1 << (rank if other == seat else state.ranks[other]) + 1 >> 1
        matched |= played & bit
        played |= bit
    if matched and state.replay == _HIGHEST_MATCH:
        matched = 1 << bit_length(matched) - 1
    elif matched and state.replay == _TOP:
        matched &= 1 << bit_length(played) - 1
    for other in range(state.seats):
        if matched << 1 >> (rank if other == seat else state.ranks[other]) + 1 & 1:
            tied |= 1 << other
    return tied


@compiled
def _card_at(state: Record, index: int) -> int:
    return int(1 << int64(state.deck[index]))


@compiled
def _collecting_moves(state: Record, moves: Array) -> int:
    hand, forced = state.hands[state.turn], state.addable
    if not forced and state.collect != DUEL:
        highest = NO_RANK
        for seat in range(state.seats):
            if state.ranks[seat] > highest and hand & rank_mask(int64(state.ranks[seat])):
                highest = int64(state.ranks[seat])
                forced = hand & rank_mask(highest)
    hand, count = forced if forced else hand, 0
    while hand:
        cards = hand & -hand
        if state.collect != DUEL:
            cards = hand & rank_mask(rank_of(cards))
        hand ^= cards
        subset = cards
        while subset:
            moves[count] = subset
            count += 1
            subset = (subset - 1) & cards
    if state.addable or (not forced and state.stock_size >= 2):
        moves[count] = DONE if state.addable else CHANCE
        count += 1
    return count


@compiled
def _collect(state: Record, move: int) -> None:
    seat, cards, drawn = state.turn, move & DECK, 0
    state.hands[seat] ^= cards
    for _ in range(min(bit_count(cards), state.stock_size)):
        if state.stock_size == 1:
            state.keeper = seat
        else:
            drawn |= _card_at(state, 52 - state.stock_size)
        state.stock_size -= 1
    state.hands[seat] |= drawn
    if move == CHANCE:
        cards = _card_at(state, 52 - state.stock_size)
        state.stock_size -= 1
    state.addable = 0
    if cards:
        state.laid[seat] |= cards
        state.ranks[seat] = rank_of(cards)
        if state.collect != DUEL:
            state.addable = drawn & rank_mask(rank_of(cards))
    if state.addable:
        return
    if state.waiting:
        _call_on(state, state.waiting)
    else:
        _end_round(state)


@compiled
def _call_on(state: Record, seats: int) -> None:
    state.turn = first_of(seats, state.leader)
    state.waiting = seats ^ 1 << state.turn
    if not state.hands[state.turn]:
        _take_back(state)
        _begin_shedding(state)


@compiled
def _end_round(state: Record) -> None:
    tied = tied_seats(state, state.turn, int64(state.ranks[state.turn]))
    if not tied:
        winner = 0
        for seat in range(state.seats):
            if state.ranks[seat] > state.ranks[winner]:
                winner = seat
        state.piles[winner] |= stake(state)
        _start_trick(state, winner)
    elif bit_count(tied & _taking_part(state)) >= 2:
        for seat in range(state.seats):
            state.ranks[seat] = NO_RANK
        _call_on(state, tied & _taking_part(state))
    else:
        _take_back(state)
        _start_trick(state, state.leader)


@compiled
def _start_trick(state: Record, leader: int) -> None:
    for seat in range(state.seats):
        state.laid[seat], state.ranks[seat] = 0, NO_RANK
    seats = _taking_part(state)
    if bit_count(seats) < 2:
        _begin_shedding(state)
        return
    state.leader = first_of(seats, leader)
    if state.collect == DUEL:
        seats = 1 << state.leader | 1 << first_of(seats, state.leader + 1)
    _call_on(state, seats)


@compiled
def _taking_part(state: Record) -> int:
    return (1 << state.seats) - 1 if state.stock_size or state.ending == STOP else holders(state)


@compiled
def _take_back(state: Record) -> None:
    for seat in range(state.seats):
        state.piles[seat] |= state.laid[seat]
        state.laid[seat] = 0


@compiled
def _begin_shedding(state: Record) -> None:
    trump_card, short = _card_at(state, int64(51)), 0
    state.hands[state.keeper] |= trump_card
    for seat in range(state.seats):
        state.hands[seat] |= state.piles[seat]
        state.piles[seat] = 0
        short |= (bit_count(state.hands[seat]) < SAFE_FROM_SKITEN) << seat
    if state.skiten and short:
        _deal_skiten(state, short)
    state.phase, state.trump = SHED, state.deck[51] // 13
    for seat in range(state.seats):
        if state.hands[seat] & trump_card:
            state.turn = seat
    _end_if_decided(state)


@compiled
def _deal_skiten(state: Record, short: int) -> None:
    skiten = receiver = 0
    for seat in range(state.seats):
        if not short >> seat & 1:
            skiten |= state.hands[seat] & SKITEN_CARDS
            state.hands[seat] &= ~SKITEN_CARDS
    for index in range(52):
        if skiten & _card_at(state, index):
            receiver = first_of(short, receiver + 1)
            state.hands[receiver] |= _card_at(state, index)


@compiled
def _end_if_decided(state: Record) -> None:
    if bit_count(holders(state)) == 1:
        state.phase, state.loser, state.turn = OVER, bit_length(holders(state)) - 1, NOBODY


@compiled
def _beating_cards(state: Record, hand: int, top: int) -> int:
    above = bit_length(top)
    suit = (above - 1) // 13
    in_suit = hand & suit_mask(suit)
    higher: int = in_suit >> above << above
    if (
        suit == state.trump
        or (higher and state.trumping != _FREE)
        or (in_suit and state.trumping == _VOID)
    ):
        return higher
    return higher | hand & suit_mask(state.trump)


@compiled
def _pick_up(state: Record) -> None:
    taken = 0
    while state.plays:
        end = 0 if state.pickup == _BOTTOM else state.plays - 1
        if count_plays(taken | state.table[end], state.runs) > 1:
            break
        taken |= state.table[end]
        state.plays -= 1
        for index in range(end, state.plays):
            state.table[index] = state.table[index + 1]
    state.hands[state.turn] |= taken
    state.turn = first_of(holders(state), state.turn + 1)


@compiled
def _shed(state: Record, move: int) -> None:
    seat = state.turn
    if not state.plays:
        state.trick_size = bit_count(holders(state))
    state.hands[seat] ^= move
    state.table[state.plays] = move
    state.plays += 1
    _end_if_decided(state)
    if state.phase == OVER:
        return
    cards, suit = 0, suit_mask((bit_length(move) - 1) // 13)
    for index in range(state.plays):
        cards |= state.table[index]
    if state.plays < state.trick_size and not (state.runs and cards & suit == suit):
        state.turn = first_of(holders(state), seat + 1)
        return
    state.discards |= cards
    state.plays = 0
    if state.reserve_size and state.hands[seat]:
        end = HAND_SIZE * state.seats + state.reserve
        state.hands[seat] |= _card_at(state, end - state.reserve_size)
        state.reserve_size -= 1
    state.turn = first_of(holders(state), seat)
