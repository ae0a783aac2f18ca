"""What sets two moves apart while shedding, the most telling first."""

from collections.abc import Iterator

from mas.app.coaching.memory import Memory
from mas.app.coaching.reasons import facts
from mas.app.coaching.reasons.trial import HIGH, Contrast, Trial, run_made
from mas.app.play.claims import Claim
from mas.bots.runs import count_runs
from mas.bots.simple import simple_move
from mas.engine import core
from mas.engine import events as ev
from mas.engine.cards import DECK, SUITS, lowest, rank_of, suit_of
from mas.engine.moves import PICKUP
from mas.engine.view import View


class Play(Trial):
    """What a move does to its player's hand, and to the next player."""

    def __init__(self, view: View, move: int) -> None:
        super().__init__(view, move)
        assert view.trump is not None
        self.trumps, self.runs = SUITS[view.trump], view.rules.runs
        self.taken = sum(event.cards for event in self.events if isinstance(event, ev.PickedUp))
        self.cleared = next((e for e in self.events if isinstance(e, ev.Cleared)), None)
        self.plays_left = (count_runs if self.runs else int.bit_count)(self.kept | self.taken)
        self.rank = rank_of(lowest(self.cards))
        self.next = self.after.turn
        # The next player's hand and plays, if there is something to beat and the hand is known.
        self.theirs = 0
        self.answers: list[int] = []
        memory = Memory.of(view)
        if self.kept and self.after.table and not memory.unknown[self.next]:
            self.theirs = self.after.hands[self.next] = memory.hands[self.next]
            self.answers = [play for play in core.legal_moves(self.after) if play != PICKUP]

    @property
    def is_unbeaten(self) -> bool:
        return bool(self.theirs) and not self.answers

    @property
    def sets_up_exit(self) -> bool:
        return bool(self.cleared) and self.plays_left == 1 and not self.view.reserve_size

    @property
    def lets_out(self) -> bool:
        return self.theirs in self.answers

    @property
    def answer(self) -> int:
        """The next player's cheapest answer, or 0."""
        return simple_move(self.answers, self.view.trump) if self.answers else 0


def contrasts(view: View, better: int, other: int) -> Iterator[Contrast]:
    good, bad = Play(view, better), Play(view, other)
    yield from _ending(good, bad)
    if better == PICKUP:
        yield from _picking_up(good, bad)
    elif other == PICKUP:
        yield from _beating(good, bad)
    else:
        yield from _shape(good, bad)
        if good.theirs and bad.answers:
            yield from _pressure(good, bad)
        yield from _thrift(good, bad)
        yield from _keeping(good, bad)


def _ending(good: Play, bad: Play) -> Iterator[Contrast]:
    if good.cards and not good.kept:
        yield Claim(facts.GOES_OUT), Claim(facts.NOT_SO)
    if bad.lets_out and good.theirs and not good.lets_out:
        yield Claim(facts.BLOCKS, seat=bad.next), Claim(facts.LETS_OUT, bad.theirs, bad.next)
    if good.sets_up_exit and not bad.sets_up_exit:
        yield Claim(facts.SETS_UP_EXIT, good.kept), Claim(facts.NOT_SO)
    if good.cleared and good.cleared.whole_suit and not bad.cleared:
        yield Claim(facts.WHOLE_SUIT), Claim(facts.NOT_SO)


def _picking_up(good: Play, bad: Play) -> Iterator[Contrast]:
    broken = _run_broken(bad)
    if bad.cards & bad.trumps:
        drawback = Claim(facts.SPENDS_TRUMP)
    elif bad.answers and len(bad.after.table) + 1 == bad.after.trick_size:
        drawback = Claim(facts.LETS_CLEAR, seat=bad.next)
    else:
        drawback = Claim(facts.NOT_SO)
    if good.runs and (run := run_made(good.kept, good.taken)):
        yield Claim(facts.JOINS_RUN, run), drawback
    if good.is_unbeaten and bad.answers:
        top = good.after.table[-1][1]
        yield Claim(facts.UNCOVERS, top, good.next), Claim(facts.ANSWERED, bad.answer, bad.next)
    if good.taken & good.trumps:
        yield Claim(facts.GAINS_TRUMP, good.taken), drawback
    if broken:
        yield Claim(facts.KEEPS_RUN, broken), Claim(facts.SPLITS_RUN)
    if good.taken & HIGH == good.taken:
        yield Claim(facts.GAINS_HIGH, good.taken), drawback
    if bad.cards & bad.trumps:
        yield Claim(facts.SAVES_TRUMP), drawback
    elif drawback.text == facts.LETS_CLEAR:
        yield Claim(facts.SAVES, bad.cards), drawback
    yield from _keeping(good, bad)
    if bad.answers and not bad.cards & bad.trumps:
        yield Claim(facts.SAVES, bad.cards), Claim(facts.ANSWERED, bad.answer, bad.next)


def _beating(good: Play, bad: Play) -> Iterator[Contrast]:
    drawback = Claim(facts.ADDS_CARDS, bad.taken)
    if good.cleared and good.kept:
        yield Claim(facts.CLEARS), drawback
    if good.is_unbeaten and not bad.is_unbeaten:
        yield Claim(facts.UNBEATEN, seat=good.next), drawback
    yield Claim(facts.SHEDS, good.cards), drawback


def _shape(good: Play, bad: Play) -> Iterator[Contrast]:
    """A hand is as long as the number of plays that it takes to empty it."""
    if good.plays_left < bad.plays_left:
        broken = _run_broken(bad)
        if broken and not broken & good.cards:
            yield Claim(facts.KEEPS_RUN, broken), Claim(facts.SPLITS_RUN)
        elif good.cards.bit_count() > 1 and not _run_broken(good):
            yield Claim(facts.WHOLE_RUN), Claim(facts.MORE_PLAYS)
    if bad.cards & bad.trumps and not good.cards & good.trumps:
        yield Claim(facts.SAVES_TRUMP), Claim(facts.SPENDS_TRUMP)


def _pressure(good: Play, bad: Play) -> Iterator[Contrast]:
    seat, suit = good.next, SUITS[suit_of(good.cards)]
    drawback = Claim(facts.ANSWERED, bad.answer, seat)
    needs_more = good.rank > bad.rank and rank_of(lowest(good.answer)) > rank_of(lowest(bad.answer))
    if good.is_unbeaten:
        yield Claim(facts.UNBEATEN, seat=seat), drawback
    elif bad.answer & bad.trumps and not good.answer & good.trumps:
        return
    elif not good.answer & suit and not bad.answer & bad.trumps:
        yield Claim(facts.DRAWS_TRUMP, seat=seat), drawback
    elif bool(good.answer & good.trumps) == bool(bad.answer & bad.trumps) and needs_more:
        is_telling = lowest(good.answer) & HIGH or not run_made(good.cards, good.answer)
        if is_telling:
            yield Claim(facts.DRAWS_HIGHER, lowest(good.answer), seat), drawback


def _thrift(good: Play, bad: Play) -> Iterator[Contrast]:
    alike = bool(good.cards & good.trumps) == bool(bad.cards & bad.trumps)
    if alike and rank_of(good.cards) < bad.rank:
        merit = facts.LOWER_TRUMP if good.cards & good.trumps else facts.SHEDS_LOWER
        yield Claim(merit), Claim(facts.BETTER_KEPT)
    if lowest(good.cards) == lowest(bad.cards) and good.cards < bad.cards:
        yield Claim(facts.HOLDS_BACK, bad.cards ^ good.cards), Claim(facts.SPENDS_MORE)
    run = run_made(bad.theirs, bad.cards)
    if run and good.runs and good.theirs and not run_made(good.theirs, good.cards):
        yield Claim(facts.FITS_NOTHING, seat=good.next), Claim(facts.FITS_THEIR_RUN, run, bad.next)


def _keeping(good: Play, bad: Play) -> Iterator[Contrast]:
    suit, saved = SUITS[suit_of(bad.cards)], bad.cards & good.kept
    if not saved:
        return
    top = 1 << saved.bit_length() - 1
    in_play = DECK & ~good.view.discards & ~good.view.known[good.view.seat]
    if top > in_play & suit >= bad.kept & suit:
        yield Claim(facts.KEEPS_TOP, top), Claim(facts.NONE_AS_HIGH)
    if not bad.kept & suit and in_play & suit & top - 1:
        yield Claim(facts.KEEPS_GUARD, saved), Claim(facts.EMPTIES_SUIT)
    if top & HIGH and top > bad.kept & suit:
        yield Claim(facts.SAVES, saved), Claim(facts.NONE_AS_HIGH)


def _run_broken(play: Play) -> int:
    """The run in hand that a play is only a part of, or 0."""
    return run_made(play.kept, play.cards) if play.runs else 0
