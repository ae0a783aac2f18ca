"""A shedding position as one seat faces it."""

from functools import partial

from mas.bots.inputs.planes import PLANES, Inputs, planes_of, suits_of
from mas.bots.network import Layout, Pattern
from mas.bots.runs import count_runs
from mas.engine.cards import SUITS
from mas.engine.rules import OPTIONS
from mas.engine.state import State, cards_on

LENGTH_CLASS = (0, 0, 1, 2)  # by the two bits under a run's top: one card, two, or more
LOWEST_TOLD = 3
LONGEST_TOLD = 8

RUNS = 1  # input 0 is always on
TOUCHES = RUNS + PLANES * 13 * 3
FROM_BOTTOM = TOUCHES + 13
COUNTS = FROM_BOTTOM + PLANES * LOWEST_TOLD
_PATTERN_SIZE = COUNTS + PLANES * LONGEST_TOLD

_TRUMPING = {name: index for index, name in enumerate(OPTIONS["trumping"])}

# How many values each field has, in the order that `inputs` gives them.
_FIELDS = {
    "turns to wait, and plays to clear": 36,
    "other players in": 5,
    "plays in own hand": 16,
    "plays in the next hand": 16,
    "plays in the previous hand": 12,
    "fewest plays in between": 8,
    "fewest trumps in between": 6,
    "trumping and pickup": 6,
    "reserve": 13,
}


def layout(runs: bool) -> Layout:
    return Layout(tuple(_FIELDS.values()), 2, _PATTERN_SIZE, partial(_pattern, runs))


def inputs(state: State, seat: int) -> Inputs:
    hands, table, rules = state.hands, state.table, state.rules
    mine = hands[seat]
    others = [*filter(None, hands[seat + 1 :] + hands[:seat])]
    following, previous, rest = others[0], 0, sum(state.reserve)
    count_plays = count_runs if rules.runs else int.bit_count
    shortest = fewest_trumps = 0
    if len(others) > 1:
        previous = others[-1]
        if between := others[1:-1]:
            rest = sum(between)
            shortest = min(map(count_plays, between))
            trumps = SUITS[state.trump]
            fewest_trumps = 1 + min([(hand & trumps).bit_count() for hand in between])
    top = buried = to_clear = 0
    if table:
        top = table[-1][1]
        buried = cards_on(table) ^ top
        to_clear = state.trick_size - len(table)
    suits = suits_of(
        mine | following << 52 | top << 104 | rest << 156 | previous << 208 | buried << 260
    )
    suits.insert(0, suits.pop(state.trump))
    wait = 0 if state.turn == seat else 1 + others.index(hands[state.turn])
    return suits, (
        wait * 6 + to_clear,
        len(others) - 1,
        count_plays(mine),
        count_plays(following),
        count_plays(previous),
        shortest,
        fewest_trumps,
        _TRUMPING[rules.trumping] * 2 + (rules.pickup == "bottom"),
        len(state.reserve),
    )


def _pattern(runs: bool, suit: int) -> Pattern:
    """Who holds the suit's best run, its second best and so on. Ranks themselves don't matter."""
    planes = planes_of(suit)
    tops = [cards & ~(cards >> 1) for cards in planes] if runs else planes
    live, all_tops = sum(planes), sum(tops)
    last = all_tops.bit_count() - 1
    pattern = [0]
    for plane, remaining in enumerate(tops):
        if not remaining:
            continue
        cards = planes[plane]
        count = cards.bit_count()
        pattern.append(COUNTS + plane * LONGEST_TOLD + (count - 1 if count < LONGEST_TOLD else 7))
        while remaining:
            above = remaining.bit_length()
            remaining ^= 1 << above - 1
            place = (all_tops >> above).bit_count()
            run = RUNS + (plane * 13 + place) * 3
            if runs:
                run += LENGTH_CLASS[cards << 3 >> above & 3]
                if live >> above & 1:
                    pattern.append(TOUCHES + place)
            pattern.append(run)
            if last - place < LOWEST_TOLD:
                pattern.append(FROM_BOTTOM + plane * LOWEST_TOLD + last - place)
    return tuple(pattern)
