"""What each sentence of a reason means, checked by really making the move, hidden cards and all."""

from mas.app.coaching.reasons import facts
from mas.bots.runs import count_runs
from mas.engine import events as ev
from mas.engine.cards import DECK, RANKS, SUITS, each, is_run, lowest, rank_of, split_runs, suit_of
from mas.engine.collecting import tied_seats
from mas.engine.moves import CHANCE, DONE, PICKUP
from mas.engine.state import cards_on

LOW, HIGH = sum(RANKS[:6]), sum(RANKS[8:])


class Outcome:
    def __init__(self, game, move):
        view = self.view = game.view(game.turn)
        self.move, self.cards, self.seat, self.game = move, move & DECK, game.turn, game.copy()
        self.hands = [sum(game.view(seat).hand) for seat in range(game.players)]
        self.hand, self.pile = self.hands[self.seat], view.piles[self.seat]
        self.kept, self.table = self.hand & ~move, cards_on(view.table)
        self.events = self.game.play(move)
        if DONE in self.game.legal_moves():
            self.events += self.game.play("done")
        self.trumps = 0 if view.trump is None else SUITS[view.trump]
        self.taken = sum(event.cards for event in self.all(ev.PickedUp))
        self.rivals = [play for play in view.table[view.round_start :] if play[0] != self.seat]
        self.laid = self.cards or (view.table[-1][1] if move == DONE else 0)
        self.rank = rank_of(lowest(self.laid)) if self.laid else None
        self.to_beat = max((rank_of(cards) for _seat, cards in self.rivals), default=-1)
        self.must_answer = self.game.turn is not None and bool(self.game.view(0).table)
        self.replies = [play for play in self.game.legal_moves() if play & DECK]

    def all(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def won(self, seat):
        """The cards that the seat is sure to get by the move; by chancing, nothing is sure."""
        return sum(e.cards for e in self.all(ev.Took) if e.seat == seat and self.move != CHANCE)

    @property
    def takes(self):
        return self.won(self.seat)

    @property
    def leads(self):
        if not self.laid or self.rank <= self.to_beat:
            return False
        return not tied_seats((*self.rivals, (self.seat, self.laid)), self.view.rules.replay)

    @property
    def may_lead(self):
        return self.leads or (self.move == CHANCE and self.unseen_above(self.to_beat))

    @property
    def ties(self):
        return self.laid and any(self.seat in tie.seats for tie in self.all(ev.Tied))

    @property
    def plays_left(self):
        return count_runs(self.kept | self.taken)

    def unseen_above(self, rank):
        return self.view.unseen & sum(RANKS[rank + 1 :])

    def keeps(self, cards):
        return within(cards, self.kept)

    def asks(self, seat):
        return self.must_answer and self.game.turn == seat

    def cheapest_reply(self):
        return min((bool(m & self.trumps), rank_of(lowest(m))) for m in self.replies)

    def joins(self, cards):
        return any(run & self.cards and run & cards for run in split_runs(cards | self.cards))


def within(cards, others):
    return cards and cards & others == cards


def is_long_run(cards):
    return is_run(cards) and cards.bit_count() > 1


def is_short(o):
    return o.view.rules.skiten and o.pile.bit_count() < 5


def lower(o, x):
    return None not in (o.rank, x.rank) and o.rank < x.rank


def more(o, x):
    return o.cards.bit_count() > x.cards.bit_count()


def unbeaten(o, seat):
    return o.asks(seat) and not o.replies


def tops_suit(o, card):
    others = sum(o.hands) - o.hand
    return all(other < card for other in each(others & SUITS[suit_of(card)]))


# Each gets the move that the sentence is about, the other move, and the claim.
HOLDS = {
    facts.ESCAPES_SKITEN: lambda o, x, c: is_short(o) and (o.pile | o.takes).bit_count() >= 5,
    facts.FILLS_PILE: lambda o, x, c: is_short(o) and o.takes,
    facts.WINS_HIGH: lambda o, x, c: within(c.cards, o.takes & HIGH),
    facts.WINS_RUN: lambda o, x, c: (
        is_long_run(c.cards) and c.cards & o.takes and within(c.cards, o.pile | o.takes)
    ),
    facts.WINS_CHEAPLY: lambda o, x, c: o.takes and o.keeps(c.cards),
    facts.BANKS: lambda o, x, c: o.takes and lower(x, o),
    facts.DODGES: lambda o, x, c: c.seat != o.seat and within(c.cards, o.won(c.seat) & LOW),
    facts.TIES: lambda o, x, c: o.ties,
    facts.CONTENDS: lambda o, x, c: o.leads and within(c.cards, (o.table | o.cards) & HIGH),
    facts.CONTENDS_SHORT: lambda o, x, c: o.leads and is_short(o),
    facts.CONTENDS_RUN: lambda o, x, c: (
        o.leads and is_long_run(c.cards) and within(c.cards, o.pile | o.table | o.cards)
    ),
    facts.HARDER_TO_BEAT: lambda o, x, c: (
        o.leads and o.unseen_above(o.rank) < o.unseen_above(x.rank)
    ),
    facts.DUCKS: lambda o, x, c: not o.may_lead and within(c.cards, o.table & LOW),
    facts.OFFERS_LOW: lambda o, x, c: within(o.cards, LOW) and not o.takes,
    facts.OFFERS_LOWER: lambda o, x, c: lower(o, x) and o.view.waiting,
    facts.TAKES_OFTENER: lambda o, x, c: (
        o.leads and o.unseen_above(o.rank) < o.unseen_above(x.rank)
    ),
    facts.GIVES_LOWER: lambda o, x, c: not o.leads and lower(o, x),
    facts.DUMPS_MORE: lambda o, x, c: more(o, x) and within(o.cards, LOW) and not o.takes,
    facts.STAKES_MORE: lambda o, x, c: (
        (o.leads or any(rank_of(cards) == o.rank for _seat, cards in o.rivals))
        and within(c.cards, o.table | o.cards)
    ),
    facts.DRAWS_MORE: lambda o, x, c: (
        sum(e.count for e in o.all(ev.Drew)) > sum(e.count for e in x.all(ev.Drew))
    ),
    facts.KEEPS_HIGH: lambda o, x, c: o.keeps(c.cards) and within(c.cards, HIGH),
    facts.KEEPS_LOW: lambda o, x, c: o.keeps(c.cards) and within(c.cards, LOW),
    facts.KEEPS_NEIGHBOUR: lambda o, x, c: (
        o.keeps(c.cards) and count_runs(o.pile | c.cards) <= count_runs(o.pile)
    ),
    facts.SPOILS_RUN: lambda o, x, c: o.won(c.seat) and not o.joins(o.view.piles[c.seat] | o.table),
    facts.LONG_SHOT: lambda o, x, c: (
        o.move == CHANCE
        and o.may_lead
        and all(rank_of(card) <= rank_of(c.cards) == o.to_beat for card in each(o.hand))
    ),
    facts.GIVES_TRICK: lambda o, x, c: c.seat != o.seat and o.won(c.seat),
    facts.ONLY_TIES: lambda o, x, c: o.ties,
    facts.MAY_LOSE: lambda o, x, c: o.move == CHANCE and within(o.view.unseen, DECK),
    facts.TAKES_LOW: lambda o, x, c: within(c.cards, o.takes),
    facts.TAKES_LITTLE: lambda o, x, c: o.takes and not o.takes & ~o.cards & HIGH,
    facts.RISKS_TAKING: lambda o, x, c: o.may_lead,
    facts.STAYS_BEHIND: lambda o, x, c: not o.may_lead,
    facts.EASIER_TO_BEAT: lambda o, x, c: o.unseen_above(o.rank) > o.unseen_above(x.rank),
    facts.BETTER_KEPT: lambda o, x, c: lower(x, o) and x.keeps(o.cards & ~x.cards),
    facts.OVERPAYS: lambda o, x, c: lower(x, o) and o.takes and x.takes,
    facts.INVITES_LOW: lambda o, x, c: o.leads and o.view.waiting and o.view.unseen & LOW,
    facts.NONE_AS_LOW: lambda o, x, c: all(rank_of(card) > o.rank for card in each(o.kept)),
    facts.BANKS_LOWER: lambda o, x, c: o.takes and lower(o, x),
    facts.RISKS_CARD: lambda o, x, c: (
        o.cards & ~x.cards and o.view.waiting and o.unseen_above(o.rank)
    ),
    facts.GIVEN_AWAY: lambda o, x, c: c.seat != o.seat and within(o.cards, o.won(c.seat)),
    facts.LEAVES_IN_HAND: lambda o, x, c: o.keeps(c.cards),
    facts.NO_STRONGER: lambda o, x, c: o.rank == x.rank,
    facts.FEEDS_RUN: lambda o, x, c: (
        is_long_run(c.cards) and within(c.cards, o.view.piles[c.seat] | o.won(c.seat))
    ),
    facts.MAY_WASTE: lambda o, x, c: o.move == CHANCE and o.view.unseen & HIGH,
    facts.GOES_OUT: lambda o, x, c: ev.WentOut(o.seat) in o.events,
    facts.BLOCKS: lambda o, x, c: o.asks(c.seat) and o.hands[c.seat] not in o.replies,
    facts.WHOLE_SUIT: lambda o, x, c: any(event.whole_suit for event in o.all(ev.Cleared)),
    facts.CLEARS: lambda o, x, c: o.all(ev.Cleared) and o.game.turn == o.seat,
    facts.SETS_UP_EXIT: lambda o, x, c: (
        o.all(ev.Cleared) and sum(o.game.view(o.seat).hand) == c.cards in o.replies
    ),
    facts.SHEDS: lambda o, x, c: c.cards == o.cards,
    facts.WHOLE_RUN: lambda o, x, c: is_long_run(o.cards) and o.cards in split_runs(o.hand),
    facts.KEEPS_RUN: lambda o, x, c: o.keeps(c.cards) and c.cards in split_runs(o.hand),
    facts.SAVES_TRUMP: lambda o, x, c: o.keeps(o.hand & o.trumps),
    facts.UNBEATEN: lambda o, x, c: unbeaten(o, c.seat),
    facts.DRAWS_TRUMP: lambda o, x, c: o.asks(c.seat) and all(m & o.trumps for m in o.replies),
    facts.DRAWS_HIGHER: lambda o, x, c: (
        o.asks(c.seat) and o.cheapest_reply() >= (bool(c.cards & o.trumps), rank_of(c.cards))
    ),
    facts.SHEDS_LOWER: lambda o, x, c: lower(o, x),
    facts.LOWER_TRUMP: lambda o, x, c: lower(o, x) and within(o.cards | x.cards, o.trumps),
    facts.HOLDS_BACK: lambda o, x, c: (
        o.keeps(c.cards) and is_run(o.cards | c.cards) and o.cards < c.cards
    ),
    facts.KEEPS_GUARD: lambda o, x, c: o.keeps(c.cards),
    facts.KEEPS_TOP: lambda o, x, c: o.keeps(c.cards) and tops_suit(o, c.cards),
    facts.JOINS_RUN: lambda o, x, c: (
        o.view.rules.runs and is_run(c.cards) and c.cards & ~o.hand == o.taken != c.cards
    ),
    facts.GAINS_TRUMP: lambda o, x, c: c.cards == o.taken & o.trumps,
    facts.GAINS_HIGH: lambda o, x, c: c.cards == o.taken & HIGH,
    facts.UNCOVERS: lambda o, x, c: unbeaten(o, c.seat) and o.game.view(0).table[-1][1] == c.cards,
    facts.SAVES: lambda o, x, c: o.keeps(c.cards),
    facts.FITS_NOTHING: lambda o, x, c: not o.joins(o.hands[c.seat]),
    facts.LETS_OUT: lambda o, x, c: o.asks(c.seat) and c.cards == o.hands[c.seat] in o.replies,
    facts.ADDS_CARDS: lambda o, x, c: o.move == PICKUP and c.cards == o.taken,
    facts.MORE_PLAYS: lambda o, x, c: o.plays_left > x.plays_left,
    facts.SPLITS_RUN: lambda o, x, c: o.cards and o.cards not in split_runs(o.hand),
    facts.SPENDS_TRUMP: lambda o, x, c: o.cards & o.trumps,
    facts.ANSWERED: lambda o, x, c: o.asks(c.seat) and c.cards in o.replies,
    facts.LETS_CLEAR: lambda o, x, c: (
        o.asks(c.seat) and any(Outcome(o.game, m).all(ev.Cleared) for m in o.replies[:1])
    ),
    facts.EMPTIES_SUIT: lambda o, x, c: not o.kept & SUITS[suit_of(o.cards)],
    facts.FITS_THEIR_RUN: lambda o, x, c: (
        is_long_run(c.cards) and c.cards & ~o.hands[c.seat] == o.cards
    ),
    facts.SPENDS_MORE: lambda o, x, c: more(o, x) and within(x.cards, o.cards),
    facts.NONE_AS_HIGH: lambda o, x, c: o.kept & SUITS[suit_of(o.cards)] < o.cards,
    facts.NOT_SO: lambda o, x, c: True,  # that the merit is false of it is checked for every pair
}
