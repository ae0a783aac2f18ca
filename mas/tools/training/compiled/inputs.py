"""`mas.bots.inputs` for a flat state. An example is the inputs of one position, and its target."""

import numpy as np

from mas.bots.inputs import collecting, shedding
from mas.bots.inputs.planes import PLANES
from mas.engine.cards import DECK
from mas.engine.moves import CHANCE
from mas.engine.state import NOBODY
from mas.engine.transition import SAFE_FROM_SKITEN
from mas.tools.training.compiled import rules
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
    suit_mask,
)

MOST_FIELDS = len(collecting.layout(True).fields)
LONGEST_PATTERN = 128

EXAMPLE = np.dtype(
    [
        ("suits", np.int16, (4, PLANES)),
        ("context", np.uint8, MOST_FIELDS),
        ("is_paired", np.bool_),  # whether it is to be compared with its neighbour in the list
        ("target", np.float32),
    ],
    align=True,
)


@compiled
def collecting_inputs(state: Record, seat: int, move: int, out: Record) -> None:
    seats, kept = state.seats, state.hands[seat] & ~move
    stake = rules.stake(state) | move & DECK
    unseen, rival, rival_rank = DECK ^ kept ^ stake, seat, rules.NO_RANK
    for other in range(seats):
        unseen ^= state.piles[other]
        if other != seat and state.ranks[other] > rival_rank:
            rival, rival_rank = other, int64(state.ranks[other])
    rank = rank_of(move) if move & DECK else int64(state.ranks[seat])
    ahead, waiting, won = seat if rank > rival_rank else rival, bit_count(state.waiting), 0
    tied = rules.tied_seats(state, seat, rank)
    if move == collecting.NO_MOVE:
        standing, ahead = collecting.NO_TRICK, state.turn
    elif move == CHANCE:
        standing = collecting.CHANCED
    elif tied:
        standing = collecting.TIED if tied >> seat & 1 else collecting.OTHERS_TIED
    else:
        standing, won = collecting.AHEAD if ahead == seat else collecting.BEHIND, stake
        if not waiting:
            stake = 0
    mine = state.piles[seat] | won * (ahead == seat)
    following = previous = rest = short = most_plays = 0
    smallest = 52
    for step in range(1, seats):
        other = (seat + step) % seats
        pile = state.piles[other] | won * (ahead == other)
        if step == 1:
            following = pile
        else:
            previous, rest = pile, rest | previous
        smallest = min(smallest, bit_count(pile))
        short += bit_count(pile) < SAFE_FROM_SKITEN
        most_plays = max(most_plays, count_plays(pile, state.runs))
    _cut(out, (mine, following, kept, stake, previous, rest), int64(0))
    stock = max(0, state.stock_size - bit_count(move & (DECK | CHANCE)))
    keeper = seat if state.keeper == NOBODY and not stock else state.keeper
    held = (kept | kept >> 13 | kept >> 26 | kept >> 39) & 0x1FFF
    best, low, high = max(rank, rival_rank) + 1, bit_length(held & -held), bit_length(held)
    above = rank_mask(int64(0)) * ((1 << 13) - (1 << best))
    context = (
        stock if stock < 12 else 6 + stock // 2,
        seats * (seats - 1) // 2 - 1 + (ahead - seat) % seats,
        standing * 4 + min(waiting, 3),
        rank + 1,
        rival_rank + 1,
        bit_count(unseen & rank_mask(best - 1)) if best else 0,
        bit_count(unseen & above) * 8 // bit_count(unseen),
        bit_count(stake),
        low,
        high,
        bit_count(unseen & rank_mask(low - 1)) if held else 0,
        bit_count(unseen & rank_mask(high - 1)) if held else 0,
        bit_count(kept) * 2 + (bit_count(held) < bit_count(kept)),
        bit_count(mine) if state.skiten else collecting.LARGE_PILE,
        smallest if state.skiten else collecting.LARGE_PILE,
        bit_count(following) if state.skiten else collecting.LARGE_PILE,
        short if state.skiten else collecting.LARGE_PILE,
        bit_count(mine) // 2,
        smallest // 2,
        count_plays(mine, state.runs),
        most_plays,
        0 if keeper == NOBODY else 1 + (keeper == seat),
        bit_count(state.hands[(seat + 1) % seats]),
        seats - bit_count(rules.holders(state)),
        0 if state.collect == rules.DUEL else 1 + state.replay,
        (state.ending == rules.STOP) * 2 + (state.reserve > 0),
        state.trumping,
    )
    for field in range(len(context)):
        out.context[field] = context[field]


@compiled
def shedding_inputs(state: Record, seat: int, out: Record) -> None:
    following = previous = others = wait = shortest = fewest_trumps = 0
    rest = rules.reserve_cards(state)
    for step in range(1, state.seats):
        other = (seat + step) % state.seats
        if not state.hands[other]:
            continue
        others += 1
        if other == state.turn:
            wait = others
        if others == 1:
            following = state.hands[other]
            continue
        if previous:
            plays = count_plays(previous, state.runs)
            trumps = 1 + bit_count(previous & suit_mask(state.trump))
            shortest = min(shortest, plays) if rest else plays
            fewest_trumps = min(fewest_trumps, trumps) if rest else trumps
        previous, rest = state.hands[other], rest | previous
    top = buried = 0
    for index in range(state.plays):
        top, buried = state.table[index], buried | top
    _cut(out, (state.hands[seat], following, top, rest, previous, buried), state.trump)
    context = (
        wait * 6 + (state.trick_size - state.plays if state.plays else 0),
        others - 1,
        count_plays(state.hands[seat], state.runs),
        count_plays(following, state.runs),
        count_plays(previous, state.runs),
        shortest,
        fewest_trumps,
        state.trumping * 2 + state.pickup,
        state.reserve_size,
    )
    for field in range(len(context)):
        out.context[field] = context[field]


@compiled
def pattern(phase: int, runs: bool, planes: Array, out: Array) -> int:
    """Write the inputs that are on for one suit, and return their number."""
    out[0] = 0
    if phase == rules.COLLECT:
        return _collecting_pattern(runs, planes, out)
    return _shedding_pattern(runs, planes, out)


@compiled
def _cut(out: Record, planes: tuple[int, ...], first_suit: int) -> None:
    for suit in range(4):
        place = 0 if suit == first_suit else suit + (suit < first_suit)
        for plane in range(PLANES):
            out.suits[place, plane] = planes[plane] >> 13 * suit & 0x1FFF


@compiled
def _collecting_pattern(runs: bool, planes: Array, out: Array) -> int:
    mine, following, hand = int64(planes[0]), int64(planes[1]), int64(planes[2])
    stake, previous, rest = int64(planes[3]), int64(planes[4]), int64(planes[5])
    unseen = ~(mine | following | hand | stake | previous | rest)
    own, theirs = mine & ~stake, following & ~stake
    by_own, by_theirs = own << 1 | own >> 1, theirs << 1 | theirs >> 1
    linked = (
        *(mine, following, hand, stake, previous, rest),
        mine & mine >> 1,
        following & following >> 1,
        previous & previous >> 1,
        rest & rest >> 1,
        hand & by_own,
        hand & by_theirs,
        stake & by_own,
        stake & by_theirs,
        unseen & mine << 1 & mine >> 1,
        unseen & following << 1 & following >> 1,
    )
    count = 1
    for index, pile in enumerate((mine, following, previous)):
        start = collecting.COUNTS + index * collecting.COUNT_SIZE
        out[count], out[count + 1] = start + bit_count(pile), start + 14 + count_plays(pile, runs)
        count += 1 + runs
    for plane in range(len(linked) if runs else PLANES):
        cards = linked[plane]
        while cards:
            out[count] = plane * 13 + bit_length(cards & -cards)
            count += 1
            cards &= cards - 1
    return count


@compiled
def _shedding_pattern(runs: bool, planes: Array, out: Array) -> int:
    live = all_tops = 0
    for plane in range(PLANES):
        cards = int64(planes[plane])
        live |= cards
        all_tops |= cards & ~(cards >> 1) if runs else cards
    last, count = bit_count(all_tops) - 1, 1
    for plane in range(PLANES):
        cards = int64(planes[plane])
        if not cards:
            continue
        told = min(bit_count(cards), shedding.LONGEST_TOLD)
        out[count] = shedding.COUNTS + plane * shedding.LONGEST_TOLD + told - 1
        count += 1
        tops = cards & all_tops
        while tops:
            above = bit_length(tops)
            tops ^= 1 << above - 1
            place = bit_count(all_tops >> above)
            length = shedding.LENGTH_CLASS[cards << 3 >> above & 3] if runs else 0
            out[count] = shedding.RUNS + (plane * 13 + place) * 3 + length
            count += 1
            out[count] = shedding.TOUCHES + place
            count += runs & live >> above & 1
            out[count] = shedding.FROM_BOTTOM + plane * shedding.LOWEST_TOLD + last - place
            count += last - place < shedding.LOWEST_TOLD
    return count
