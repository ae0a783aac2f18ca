"""A collecting position as one seat sees it: between two tricks, or just after a move of its own.

It reads nothing that is hidden from the seat, not even what the move would draw.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import chain

from mas.bots.inputs.planes import PLANES, Inputs, planes_of, suits_of
from mas.bots.network import Layout, Pattern
from mas.bots.runs import count_runs
from mas.engine.cards import DECK, RANKS, lowest, rank_of, ranks_in
from mas.engine.collecting import tied_seats
from mas.engine.moves import CHANCE
from mas.engine.rules import OPTIONS
from mas.engine.state import NOBODY, State, cards_on
from mas.engine.transition import SAFE_FROM_SKITEN

NO_MOVE = 0
NO_TRICK, CHANCED, TIED, OTHERS_TIED, AHEAD, BEHIND = range(6)  # how the seat stands in the round
LARGE_PILE = 7

LINK_PLANES = 10
COUNTS = 1 + (PLANES + LINK_PLANES) * 13  # input 0 is always on
COUNT_SIZE = 14 + 8  # a pile's cards in the suit, and its runs
_PATTERN_SIZE = COUNTS + 3 * COUNT_SIZE

_ABOVE = tuple(sum(RANKS[rank:]) for rank in range(14))  # by rank plus one
_OF_RANK = (0, *RANKS)  # the same

# How many values each field has, in the order that `inputs` gives them.
_FIELDS = {
    "stock": 30,
    "seats, and who is ahead": 20,
    "standing, and players to come": 24,
    "own rank": 14,
    "rival's rank": 14,
    "unseen cards of the best rank": 4,
    "share of unseen cards above it": 9,
    "cards at stake": 8,
    "lowest rank kept": 14,
    "highest rank kept": 14,
    "unseen cards of the lowest": 4,
    "unseen cards of the highest": 4,
    "cards kept, and a pair among them": 8,
    "own pile, for skiten": 8,
    "smallest other pile, for skiten": 8,
    "next pile, for skiten": 8,
    "short piles": 8,
    "own pile": 20,
    "smallest other pile": 20,
    "plays in own pile": 16,
    "most plays in another pile": 16,
    "who keeps the trump card": 3,
    "next hand": 4,
    "empty hands": 6,
    "kind of trick": 4,
    "ending and reserve": 4,
    "trumping": 3,
}


def layout(runs: bool) -> Layout:
    return Layout(tuple(_FIELDS.values()), 1, _PATTERN_SIZE, partial(_pattern, runs))


def inputs(state: State, seat: int, moves: Sequence[int] = (NO_MOVE,)) -> Iterator[Inputs]:
    """The position after each move. The stake counts as the pile's of whoever is ahead."""
    rules, seats, hand = state.rules, len(state.hands), state.hands[seat]
    count_plays = count_runs if rules.runs else int.bit_count
    on_table, waiting = cards_on(state.table), len(state.waiting)
    unseen = DECK ^ hand ^ on_table ^ sum(state.piles)
    plays = state.table[state.round_start :]
    theirs = tuple([play for play in plays if play[0] != seat])
    own_cards = plays[-1][1] if len(theirs) < len(plays) else 0
    rival_rank, rival = max([(rank_of(cards), -other) for other, cards in theirs] or [(-1, -seat)])
    setting = (
        state.hands[(seat + 1) % seats].bit_count(),
        state.hands.count(0),
        0 if rules.collect == "duel" else 1 + OPTIONS["replay"].index(rules.replay),
        (rules.ending == "stop") * 2 + (rules.reserve > 0),
        OPTIONS["trumping"].index(rules.trumping),
    )
    for move in moves:
        kept, stake, cards = hand & ~move, on_table | move & DECK, own_cards | move & DECK
        rank = rank_of(cards) if cards else -1
        ahead = seat if rank > rival_rank else -rival
        piles = state.piles[:]
        if move == NO_MOVE:
            standing, ahead = NO_TRICK, state.turn
        elif move == CHANCE:
            standing = CHANCED
        elif theirs and (tied := tied_seats((*theirs, (seat, cards)), rules.replay)):
            standing = TIED if seat in tied else OTHERS_TIED
        else:
            standing = AHEAD if ahead == seat else BEHIND
            piles[ahead] |= stake
            if not waiting:
                stake = 0
        mine, *others = piles[seat:] + piles[:seat]
        previous = others[-1] if seats > 2 else 0
        stack = mine | others[0] << 52 | kept << 104 | stake << 156
        sizes = [pile.bit_count() for pile in others]
        size, smallest = mine.bit_count(), min(sizes)
        stock = max(0, len(state.stock) - (move & (DECK | CHANCE)).bit_count())
        keeper = seat if state.keeper == NOBODY and not stock else state.keeper
        held = ranks_in(kept)
        best, low, high = max(rank, rival_rank) + 1, lowest(held).bit_length(), held.bit_length()
        if rules.skiten:
            short = len([size for size in sizes if size < SAFE_FROM_SKITEN])
            for_skiten = size, smallest, sizes[0], short
        else:
            for_skiten = LARGE_PILE, LARGE_PILE, LARGE_PILE, LARGE_PILE
        yield (
            suits_of(stack | previous << 208 | sum(others[1:-1]) << 260),
            (
                stock if stock < 12 else 6 + stock // 2,
                seats * (seats - 1) // 2 - 1 + (ahead - seat) % seats,
                standing * 4 + min(waiting, 3),
                rank + 1,
                rival_rank + 1,
                (unseen & _OF_RANK[best]).bit_count(),
                (unseen & _ABOVE[best]).bit_count() * 8 // unseen.bit_count(),
                stake.bit_count(),
                low,
                high,
                (unseen & _OF_RANK[low]).bit_count(),
                (unseen & _OF_RANK[high]).bit_count(),
                kept.bit_count() * 2 + (held.bit_count() < kept.bit_count()),
                *for_skiten,
                size // 2,
                smallest // 2,
                count_plays(mine),
                max(map(count_plays, others)),
                0 if keeper == NOBODY else 1 + (keeper == seat),
                *setting,
            ),
        )


@lru_cache(1 << 12)
def _inputs_on(plane: int, cards: int) -> Pattern:
    return tuple([1 + plane * 13 + rank for rank in range(13) if cards >> rank & 1])


def _pattern(runs: bool, suit: int) -> Pattern:
    """Where each card of the suit is, which ones have neighbours, and each pile's counts."""
    planes = (*planes_of(suit), 0, 0, 0, 0, 0, 0)[:PLANES]
    mine, following, hand, stake, previous, rest = planes
    counts = [0]
    for index, pile in enumerate((mine, following, previous)):
        counts.append(COUNTS + index * COUNT_SIZE + pile.bit_count())
        if runs:
            counts.append(COUNTS + index * COUNT_SIZE + 14 + count_runs(pile))
    if runs:
        unseen = ~(mine | following | hand | stake | previous | rest)
        own, theirs = mine & ~stake, following & ~stake
        by_own, by_theirs = own << 1 | own >> 1, theirs << 1 | theirs >> 1
        planes += (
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
    return tuple(chain(counts, *[_inputs_on(*plane) for plane in enumerate(planes) if plane[1]]))
