"""Exact play for two players with open hands and no reserve.

A proof must meet every defence, but needs only one good move at each of the winner's turns. So
the would-be winner gets some *slack* to spend on moves other than the natural one, and the slack
grows until either player has a proof. Most proofs need very little.
"""

from collections.abc import Generator, Iterator, Sequence
from functools import lru_cache

from mas.bots.candidates import cost, without_twins
from mas.bots.runs import count_runs
from mas.engine import core
from mas.engine.cards import DECK, SUITS, each
from mas.engine.moves import PICKUP
from mas.engine.shedding import beating_cards, plays_from
from mas.engine.state import OVER, SHED, State

Proof = Generator[None, None, bool]  # pauses about every millisecond, then returns the answer

_LEADS_A_SLICE = 120
_SLACKS = (0, 1, 2, 3, 4, 5, 6, 8, 10, 13, 17, 24, 40, 10_000)  # the last one rules nothing out
_NO_ANSWER = 0  # a whole suit clears the table by itself
_BOTH_HANDS = SUITS[0] | SUITS[0] << 52


def solvable(state: State) -> bool:
    return state.phase == SHED and state.holders() == 2 and not state.reserve


class Solver:
    """Proves wins under one game's rules and trump, and remembers what it has found."""

    def __init__(self, state: State) -> None:
        self._rules, self._trump = state.rules, state.trump
        self._trumps = SUITS[state.trump]
        self._shifts = [13 * ((state.trump + suit) % 4) for suit in range(4)]
        self._count_plays = count_runs if state.rules.runs else int.bit_count
        self._shape = _shape_with_runs if state.rules.runs else _shape
        self._ordered: dict[int, list[int]] = {}
        self._leader_wins: dict[int, bool] = {}
        # The most slack with which a proof for the leader, or for the other player, has failed.
        self._leader_tried: dict[int, int] = {}
        self._follower_tried: dict[int, int] = {}
        self._leads_seen = 0

    def settle(self, state: State, moves: Sequence[int], wins: dict[int, bool]) -> Iterator[None]:
        """Enter in `wins` whether each move wins or loses by force, as that becomes known.

        Earlier moves get the most attention, and the caller may stop at any pause. A move stays
        out only if neither player can force an end to the game after it.
        """
        seat, other = state.turn, state.next_holder(state.turn + 1)
        for slack in _SLACKS:
            place = 0
            for move in moves:
                left = slack - place.bit_length()
                if move in wins or left < 0:
                    continue
                result = core.after(state, move)
                if (yield from self._forces(result, seat, left, {})):
                    wins[move] = True
                elif (not place or slack == _SLACKS[-1]) and (
                    yield from self._forces(result, other, left, {})
                ):
                    wins[move] = False
                else:
                    place += 1
                    continue
                yield

    def forces_win(self, state: State, seat: int) -> Proof:
        """Whether the seat gets out whatever the other does. The state is solvable or over."""
        other = state.next_holder(seat + 1)
        for slack in _SLACKS:
            if (yield from self._forces(state, seat, slack, {})):
                return True
            if (yield from self._forces(state, other, slack, {})):
                break
        return False

    def _forces(self, state: State, seat: int, slack: int, seen: dict[object, bool]) -> Proof:
        """Play out the trick on the table, and go on from the next lead."""
        if state.phase == OVER:
            return state.loser != seat
        due = state.turn == seat
        if not state.table:
            mine = state.hands[seat]
            wins = self._wins_leading if due else self._wins_following
            return (yield from wins(mine, sum(state.hands) ^ mine, slack))
        key = state.turn, state.table, *state.hands
        if key not in seen:
            # A trick that began with more players can go round in circles, which wins nothing.
            seen[key] = won = False
            for move in core.legal_moves(state):
                if self._due_a_pause():
                    yield
                won = yield from self._forces(core.after(state, move), seat, slack, seen)
                if won == due:
                    break
            seen[key] = won
        return seen[key]

    def _wins_leading(self, mine: int, theirs: int, slack: int) -> Proof:
        if self._overpowers(mine, theirs, 0):
            return True
        key = self._key(mine, theirs)
        if (known := self._leader_wins.get(key)) is not None:
            return known
        if self._leader_tried.get(key, -1) >= slack or self._overpowers(theirs, mine, 1):
            return False
        for place, lead in enumerate(self._plays(mine, mine, theirs)):
            if (left := slack - place.bit_length()) < 0:
                break
            if self._due_a_pause():
                yield
            rest = mine ^ lead
            for answer in self._answers(theirs, lead, rest):
                if answer & DECK:
                    won = answer != theirs and (
                        yield from self._wins_following(rest, theirs ^ answer, left)
                    )
                else:
                    taken = lead if answer == PICKUP else 0
                    won = yield from self._wins_leading(rest, theirs | taken, left)
                if not won:
                    break
            else:
                self._leader_wins[key] = True
                return True
        self._leader_tried[key] = slack
        return False

    def _wins_following(self, mine: int, theirs: int, slack: int) -> Proof:
        key = self._key(theirs, mine)
        if (known := self._leader_wins.get(key)) is not None:
            return not known
        if self._follower_tried.get(key, -1) >= slack or self._overpowers(theirs, mine, 0):
            return False
        if self._overpowers(mine, theirs, 1):
            return True
        for lead in self._plays(theirs, theirs, mine):
            if self._due_a_pause():
                yield
            rest, won = theirs ^ lead, False
            for place, answer in enumerate(self._answers(mine, lead, rest)):
                if won or (left := slack - place.bit_length()) < 0:
                    break
                if answer & DECK:
                    won = answer == mine or (
                        yield from self._wins_leading(mine ^ answer, rest, left)
                    )
                else:
                    taken = lead if answer == PICKUP else 0
                    won = yield from self._wins_following(mine | taken, rest, left)
            if not won:
                self._follower_tried[key] = slack
                return False
        self._leader_wins[key] = False
        return True

    def _answers(self, hand: int, lead: int, other: int) -> list[int]:
        """What can follow a lead: a play, a pickup, or nothing after a whole suit."""
        if lead in SUITS:
            return [_NO_ANSWER]
        beating = beating_cards(hand, lead, self._trump, self._rules.trumping)
        return [*self._plays(beating, hand, other), PICKUP]

    def _plays(self, cards: int, hand: int, other: int) -> list[int]:
        """The plays that differ among these cards of a hand, the most natural first."""
        runs = self._rules.runs
        if not runs:
            cards = without_twins(cards, DECK ^ hand ^ other)
        plays = self._ordered.get(cards)
        if plays is None:
            joined = cards if runs else 0
            plays = self._ordered[cards] = sorted(
                plays_from(cards, runs), key=lambda play: cost(play, joined, self._trump)
            )
            self._leads_seen += len(plays) // 6
        return plays

    def _overpowers(self, hand: int, other: int, leads_to_take: int) -> bool:
        """Whether a plain plan wins for a hand that has the lead (0) or must first take it (1).

        It leads its beatable plays from the lowest up, trumps last, and takes the lead back each
        time with a trump that the other can't top. One beatable play is kept for going out.
        """
        trumps = self._trumps
        safe = 0
        for suit in (trumps,) if other & trumps else SUITS:
            above_theirs = -(1 << (other & suit).bit_length())
            safe |= hand & suit & above_theirs
        risked = max(self._count_plays(hand ^ safe) - 1, 0)
        if not risked + leads_to_take:
            return True
        return (
            (safe & trumps).bit_count() >= risked + leads_to_take
            and self._count_plays(other) > 2 * risked + leads_to_take
            and self._rules.trumping != "void"
            and not (self._rules.runs and any((hand | other) & suit == suit for suit in SUITS))
        )

    def _key(self, leader: int, other: int) -> int:
        """The same for positions that differ only in discards and in which plain suit is which."""
        both, shape = leader | other << 52, self._shape
        trump, first, second, third = self._shifts
        plain = [
            shape(both >> first & _BOTH_HANDS),
            shape(both >> second & _BOTH_HANDS),
            shape(both >> third & _BOTH_HANDS),
        ]
        plain.sort()
        return shape(both >> trump & _BOTH_HANDS) << 81 | plain[0] << 54 | plain[1] << 27 | plain[2]

    def _due_a_pause(self) -> bool:
        self._leads_seen += 1
        if self._leads_seen < _LEADS_A_SLICE:
            return False
        self._leads_seen = 0
        return True


@lru_cache(1 << 12)
def _shape(suit: int) -> int:
    """Who holds each card of a suit, from the lowest up."""
    shape = 1
    for card in each((suit | suit >> 52) & SUITS[0]):
        shape = shape * 2 + (suit & card > 0)
    return shape


@lru_cache(1 << 12)
def _shape_with_runs(suit: int) -> int:
    """The same, and which of the cards are neighbours."""
    live = (suit | suit >> 52) & SUITS[0]
    shape = 1
    for card in each(live):
        shape = shape * 4 + (suit & card > 0) * 2 + (live & card << 1 > 0)
    return shape
