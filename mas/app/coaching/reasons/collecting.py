"""What sets two moves apart while collecting, the most telling first."""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import chain

from mas.app.coaching.reasons import facts
from mas.app.coaching.reasons.trial import HIGH, LOW, Contrast, Trial, run_made
from mas.app.play.claims import Claim
from mas.engine import core
from mas.engine import events as ev
from mas.engine.cards import RANKS, lowest, rank_of
from mas.engine.collecting import tied_seats
from mas.engine.moves import CHANCE, DONE
from mas.engine.state import cards_on
from mas.engine.transition import SAFE_FROM_SKITEN
from mas.engine.view import View

_KING = 11
_SCARCE = 11  # cards in the stock for each player; with more, every pile has time to fill


class Standing(Enum):
    TAKES = auto()
    AHEAD = auto()  # with others still to play
    MATCHED = auto()
    BEHIND = auto()  # of a higher card, or of others who have tied
    UNKNOWN = auto()


class Bid(Trial):
    """How a move stands in the trick."""

    def __init__(self, view: View, move: int) -> None:
        super().__init__(view, move)
        plays = view.table[view.round_start :]
        theirs = tuple(play for play in plays if play[0] != view.seat)
        self.own = own = cards_on(plays) & ~cards_on(theirs) | self.cards
        self.rank = rank_of(own) if own else -1
        self.to_beat = max((cards for _seat, cards in theirs), key=rank_of, default=0)
        self.stake = cards_on(view.table) | self.cards
        self.taker: int | None = None
        self.replays = False
        if move == CHANCE:
            self.standing = Standing.UNKNOWN
            return
        if self.after.addable:  # what is added can't change who wins
            core.apply(self.after, DONE)
        if not view.waiting:
            self.taker = next((e.seat for e in self.events if isinstance(e, ev.Took)), None)
            self.replays = any(isinstance(e, ev.Tied) and view.seat in e.seats for e in self.events)
        self.is_shut_out = bool(tied_seats((*theirs, (view.seat, own)), view.rules.replay))
        if self.taker == view.seat:
            self.standing = Standing.TAKES
        elif cards_on(theirs) & RANKS[self.rank]:
            self.standing = Standing.MATCHED
        elif self.is_shut_out or (theirs and self.rank < rank_of(self.to_beat)):
            self.standing = Standing.BEHIND
        else:
            self.standing = Standing.AHEAD

    @property
    def takes(self) -> bool:
        return self.standing is Standing.TAKES

    @property
    def leads(self) -> bool:
        return self.standing in (Standing.TAKES, Standing.AHEAD)

    @property
    def contends(self) -> bool:
        """A low card with others still to play is no real try for the trick."""
        return self.takes or (self.leads and not self.cards & LOW)

    @property
    def pile(self) -> int:
        return self.view.piles[self.view.seat]

    @property
    def is_short(self) -> bool:
        view = self.view
        is_late = view.stock_size <= _SCARCE * view.players
        return view.rules.skiten and is_late and self.pile.bit_count() < SAFE_FROM_SKITEN

    @property
    def escapes_skiten(self) -> bool:
        enough = (self.pile | self.stake).bit_count() >= SAFE_FROM_SKITEN
        return self.takes and self.is_short and enough

    def run_in(self, pile: int, cards: int) -> int:
        return run_made(pile, cards) if self.view.rules.runs else 0

    def unseen_above(self, rank: int) -> int:
        return self.view.unseen & sum(RANKS[rank + 1 :])


def contrasts(view: View, better: int, other: int) -> Iterator[Contrast]:
    good, bad = Bid(view, better), Bid(view, other)
    if good.takes and not bad.takes:
        yield from ((merit, _not_taking(bad)) for merit in _taking(good))
    elif good.escapes_skiten and not bad.escapes_skiten:
        yield Claim(facts.ESCAPES_SKITEN), Claim(facts.NOT_SO)
    if good.rank == bad.rank:
        yield from _same_rank(good, bad)
    else:
        yield from _staying_out(good, bad)
        yield from _contending(good, bad)
        yield from _by_rank(good, bad)
    if bad.cards & HIGH and not good.cards & HIGH:
        yield from chain(_saving(good, bad), _by_suit(good, bad))
    else:
        yield from chain(_by_suit(good, bad), _saving(good, bad))


def _taking(good: Bid) -> Iterator[Claim]:
    if good.escapes_skiten:
        yield Claim(facts.ESCAPES_SKITEN)
    run = good.run_in(good.pile, good.stake)
    if run.bit_count() > 2:
        yield Claim(facts.WINS_RUN, run)
    if good.stake & HIGH:
        yield Claim(facts.WINS_HIGH, good.stake & HIGH)
    if good.is_short:
        yield Claim(facts.FILLS_PILE)
    if run:
        yield Claim(facts.WINS_RUN, run)


def _not_taking(bad: Bid) -> Claim:
    if bad.taker is not None:
        return Claim(facts.GIVES_TRICK, seat=bad.taker)
    if bad.move == CHANCE:
        return Claim(facts.MAY_LOSE)
    return Claim(facts.ONLY_TIES if bad.replays else facts.NOT_SO)


def _same_rank(good: Bid, bad: Bid) -> Iterator[Contrast]:
    if good.cards.bit_count() <= bad.cards.bit_count():
        return
    drawback = Claim(facts.LEAVES_IN_HAND, good.cards & ~bad.cards)
    if good.standing is not Standing.BEHIND and good.cards & HIGH:
        yield Claim(facts.STAKES_MORE, good.own), drawback
    if good.cards & LOW and not good.takes:
        yield Claim(facts.DUMPS_MORE), drawback
    if good.view.stock_size > good.cards.bit_count():
        yield Claim(facts.DRAWS_MORE), drawback


def _staying_out(good: Bid, bad: Bid) -> Iterator[Contrast]:
    low = cards_on(good.view.table) & LOW
    if good.replays and not bad.replays and not bad.takes and bad.move != CHANCE:
        yield Claim(facts.TIES), _not_taking(bad)
    if good.standing is not Standing.BEHIND or not low:
        return
    if bad.takes and good.taker is not None:
        yield Claim(facts.DODGES, good.stake & LOW, good.taker), Claim(facts.TAKES_LOW, low)
    elif bad.standing is Standing.AHEAD or (bad.move == CHANCE and _may_lead(good)):
        yield Claim(facts.DUCKS, low), Claim(facts.RISKS_TAKING)


def _contending(good: Bid, bad: Bid) -> Iterator[Contrast]:
    if good.move == CHANCE and bad.standing is Standing.BEHIND and _may_lead(bad):
        in_hand = good.kept & sum(RANKS[rank_of(bad.to_beat) :])
        if not in_hand:
            yield Claim(facts.LONG_SHOT, lowest(bad.to_beat)), Claim(facts.STAYS_BEHIND)
    if good.takes or not good.contends:
        return
    if bad.standing is Standing.BEHIND:
        drawback = Claim(facts.STAYS_BEHIND)
    elif bad.move == CHANCE and good.cards & HIGH:
        drawback = Claim(facts.MAY_LOSE)
    else:
        if bad.leads and good.cards & HIGH and _beats_more(good, bad):
            yield Claim(facts.HARDER_TO_BEAT), Claim(facts.EASIER_TO_BEAT)
        return
    if good.stake & HIGH:
        yield Claim(facts.CONTENDS, good.stake & HIGH), drawback
    if good.is_short:
        yield Claim(facts.CONTENDS_SHORT), drawback
    if run := good.run_in(good.pile, good.stake):
        yield Claim(facts.CONTENDS_RUN, run), drawback


def _by_rank(good: Bid, bad: Bid) -> Iterator[Contrast]:
    if bad.move == CHANCE:
        if good.cards & LOW and not good.takes and good.view.unseen & HIGH:
            yield _offering(good), Claim(facts.MAY_WASTE)
    elif good.move == CHANCE:
        return
    elif good.takes and bad.takes:
        if good.rank < bad.rank:
            yield Claim(facts.WINS_CHEAPLY, bad.cards), Claim(facts.OVERPAYS)
        else:
            yield Claim(facts.BANKS), Claim(facts.BANKS_LOWER)
    elif good.rank < bad.rank:
        if good.standing is bad.standing is Standing.BEHIND:
            yield Claim(facts.GIVES_LOWER), Claim(facts.BETTER_KEPT)
        elif good.cards & LOW and not bad.cards & LOW and not good.takes:
            yield _offering(good), _spending(good, bad) or Claim(facts.BETTER_KEPT)
        elif good.cards & LOW and good.leads and bad.leads and _beats_more(bad, good):
            yield Claim(facts.OFFERS_LOWER), Claim(facts.TAKES_OFTENER)


def _offering(good: Bid) -> Claim:
    if good.taker is None:
        return Claim(facts.OFFERS_LOW)
    return Claim(facts.DODGES, good.stake & LOW, good.taker)


def _by_suit(good: Bid, bad: Bid) -> Iterator[Contrast]:
    """Suits matter only for the runs that the piles will hold."""
    table = cards_on(good.view.table)
    run = good.run_in(good.pile | table, good.cards)
    if run and good.contends and not bad.run_in(bad.pile | table, bad.cards):
        yield Claim(facts.WINS_RUN if good.takes else facts.CONTENDS_RUN, run), Claim(facts.NOT_SO)
    if bad.taker is not None and good.taker == bad.taker and not bad.takes:
        theirs = good.view.piles[bad.taker] | table
        if (run := bad.run_in(theirs, bad.cards)) and not good.run_in(theirs, good.cards):
            yield Claim(facts.SPOILS_RUN, seat=bad.taker), Claim(facts.FEEDS_RUN, run, bad.taker)
    saved = bad.cards & good.kept
    if not bad.takes and (run := bad.run_in(bad.pile, saved)) and (loss := _spending(good, bad)):
        yield Claim(facts.KEEPS_NEIGHBOUR, saved & run), loss


def _saving(good: Bid, bad: Bid) -> Iterator[Contrast]:
    saved = bad.cards & good.kept
    if not saved:
        return
    spends_less = good.rank <= bad.rank
    if saved & LOW and not bad.kept & sum(RANKS[: bad.rank + 1]):
        drawback = _spending(good, bad) if bad.takes else None
        yield Claim(facts.KEEPS_LOW, saved), drawback or Claim(facts.NONE_AS_LOW)
    elif not saved & LOW and spends_less and (drawback := _spending(good, bad)):
        yield Claim(facts.KEEPS_HIGH if saved & HIGH else facts.SAVES, saved), drawback
    elif bad.takes and not good.takes and (drawback := _spending(good, bad)):
        yield Claim(facts.SAVES, saved), drawback


def _spending(good: Bid, bad: Bid) -> Claim | None:
    """What is wrong with playing the cards that the better move keeps."""
    if good.rank == bad.rank:
        return Claim(facts.NO_STRONGER)
    if bad.takes and not good.takes:
        if low := bad.stake & LOW:
            return Claim(facts.TAKES_LOW, low)
        if not cards_on(bad.view.table) & HIGH:
            return Claim(facts.TAKES_LITTLE)
    elif bad.taker is not None and not bad.takes:
        return Claim(facts.GIVEN_AWAY, seat=bad.taker)
    elif bad.standing is Standing.AHEAD and bad.view.waiting:
        if bad.unseen_above(bad.rank) and bad.rank < _KING:
            return Claim(facts.RISKS_CARD)
        if bad.cards & HIGH and bad.view.unseen & LOW:
            return Claim(facts.INVITES_LOW)
    return None


def _beats_more(high: Bid, low: Bid) -> bool:
    return high.unseen_above(high.rank) != low.unseen_above(low.rank) and high.rank > low.rank


def _may_lead(behind: Bid) -> bool:
    """Whether a chanced card could lead the trick, where this move does not."""
    return not behind.is_shut_out and bool(behind.unseen_above(rank_of(behind.to_beat)))
