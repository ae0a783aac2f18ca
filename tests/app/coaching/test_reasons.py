"""Every reason is checked against the real game, hidden cards included."""

import random

import pytest

import mas
from mas.app.coaching.facts import Fact
from mas.app.coaching.reasons import reason_for, reasons_for
from mas.app.seats import Seat, cast
from mas.engine import events as ev
from mas.engine.cards import DECK, SUITS, each, is_run, lowest, rank_of, split_runs, suit_of
from mas.engine.moves import CHANCE, DONE, PICKUP
from mas.engine.state import cards_on

TABLES = [
    ("mas", 2, {}),
    ("mas", 2, {"reserve": 12}),
    ("mas", 3, {"pickup": "bottom", "replay": "top"}),
    ("mas", 4, {"trumping": "void"}),
    ("mas", 6, {}),
    ("mjolnarmatte", 3, {}),
    ("skitgubbe", 4, {}),
]


class Outcome:
    """A move really made."""

    def __init__(self, game, move):
        self.view, self.move, self.game = game.view(game.turn), move, game.copy()
        self.seat, self.hand = game.turn, sum(self.view.hand)
        self.hands = [sum(game.view(seat).hand) for seat in range(game.players)]
        self.events = self.game.play(move)
        if DONE in self.game.legal_moves():
            self.events += self.game.play("done")
        self.plays = [play for play in self.view.legal_moves if play & DECK]
        self.replies = [play for play in self.game.legal_moves() if play & DECK]
        self.trumps = 0 if self.view.trump is None else SUITS[self.view.trump]
        self.top = self.view.table[-1][1] if self.view.table else 0
        self.rivals = sum(c for s, c in self.view.table[self.view.round_start :] if s != self.seat)
        self.taken = sum(event.cards for event in self.all(ev.PickedUp))

    def all(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def took(self, seat, cards=0):
        return any(one.seat == seat and one.cards & cards == cards for one in self.all(ev.Took))

    def keeps(self, cards):
        handed_over = sum(skiten.given[self.seat] for skiten in self.all(ev.Skiten))
        left = sum(self.game.view(self.seat).hand) | handed_over
        return cards and left & cards == cards & self.hand == cards

    def is_cheapest(self):
        def price(play):
            return bool(play & self.trumps), rank_of(lowest(play))

        return price(self.move) == min(map(price, self.plays))


def highest(cards):
    return max(map(rank_of, each(cards)), default=-1)


HOLDS = {
    Fact.ONLY_MOVE: lambda o, r: o.view.legal_moves == (o.move,),
    Fact.TAKES_HIGH: lambda o, r: o.took(o.seat, r.cards),
    Fact.ESCAPES_SKITEN: lambda o, r: (
        o.view.rules.skiten and (o.view.piles[o.seat] | o.all(ev.Took)[0].cards).bit_count() >= 5
    ),
    Fact.TAKES: lambda o, r: o.took(o.seat),
    Fact.DODGES_LOW: lambda o, r: r.seat != o.seat and o.took(r.seat, r.cards),
    Fact.TIES: lambda o, r: o.seat in o.all(ev.Tied)[0].seats,
    Fact.MATCHES: lambda o, r: {rank_of(m) for m in o.view.legal_moves} == {rank_of(r.cards)},
    Fact.CONTENDS: lambda o, r: (
        rank_of(o.move) > highest(o.rivals) and r.cards & cards_on(o.view.table) == r.cards
    ),
    Fact.TOP_RANK: lambda o, r: rank_of(o.move) >= highest(sum(o.hands) - o.hand | o.rivals),
    Fact.DUMPS_LOW: lambda o, r: (
        o.keeps(r.cards) and all(rank_of(card) > rank_of(o.move) for card in each(r.cards))
    ),
    Fact.STAYS_UNDER: lambda o, r: r.cards & o.rivals and rank_of(o.move) < rank_of(r.cards),
    Fact.SPARES_HAND: lambda o, r: o.move == CHANCE and o.keeps(r.cards),
    Fact.DRAWS: lambda o, r: o.all(ev.Drew)[0].count > 1,
    Fact.KEEPS: lambda o, r: r.cards and r.cards & o.hand & ~o.move == r.cards,
    Fact.EMPTIES_HAND: lambda o, r: o.move == o.hand,
    Fact.GOES_OUT: lambda o, r: ev.WentOut(o.seat) in o.events,
    Fact.WHOLE_SUIT: lambda o, r: o.all(ev.Cleared)[0].whole_suit,
    Fact.BLOCKS: lambda o, r: o.game.turn == r.seat and is_run(o.hands[r.seat]) and not o.replies,
    Fact.UNBEATEN: lambda o, r: o.game.turn == r.seat and o.game.legal_moves() == [PICKUP],
    Fact.CLEARS_CHEAPLY: lambda o, r: o.all(ev.Cleared) and o.is_cheapest(),
    Fact.CLEARS: lambda o, r: o.all(ev.Cleared) and o.game.turn == o.seat,
    Fact.DRAWS_TRUMP: lambda o, r: o.game.turn == r.seat and all(m & o.trumps for m in o.replies),
    Fact.WHOLE_RUN: lambda o, r: o.move.bit_count() > 1 and o.move in split_runs(o.hand),
    Fact.KEEPS_RUN: lambda o, r: o.keeps(r.cards) and r.cards in split_runs(o.hand),
    Fact.LAST_OF_SUIT: lambda o, r: not (o.hand ^ o.move) & SUITS[suit_of(r.cards)],
    Fact.CHEAPEST: lambda o, r: r.cards == o.top and o.is_cheapest(),
    Fact.LOWEST: lambda o, r: all(
        rank_of(card) >= rank_of(lowest(o.move)) for card in each(o.hand & ~o.trumps)
    ),
    Fact.ONLY_TRUMPS: lambda o, r: r.cards == o.top and all(m & o.trumps for m in o.plays),
    Fact.SAVES_TRUMPS: lambda o, r: o.keeps(o.hand & o.trumps),
    Fact.BUILDS_RUN: lambda o, r: (
        o.view.rules.runs and is_run(r.cards) and r.cards & ~o.hand == o.taken != r.cards
    ),
    Fact.GAINS_TRUMP: lambda o, r: r.cards == o.taken & o.trumps,
    Fact.UNCOVERS: lambda o, r: (
        o.game.turn == r.seat and not o.replies and o.game.view(0).table[-1][1] == r.cards
    ),
    Fact.SAVES: lambda o, r: o.keeps(r.cards) and r.cards in o.plays,
}


def test_every_reason_is_true_of_the_position():
    dice, met = random.Random(1), set()
    for seed, (variant, players, options) in enumerate(TABLES * 6):
        game = mas.Game.new(variant, players, options=options, seed=seed)
        bot, names = mas.make_bot("beginner", seed), cast([Seat()] * players)
        while game.turn is not None:
            view = game.view(game.turn)
            move = bot.choose(view)
            for tried in {move, dice.choice(view.legal_moves)}:
                outcome, reasons = Outcome(game, tried), list(reasons_for(view, tried))
                assert reasons[0].text(names)
                for reason in reasons:
                    assert HOLDS[reason.fact](outcome, reason), (reason, tried, game.to_record())
                    met.add(reason.fact)
            game.play(move)
    assert met >= set(Fact) - {Fact.WHOLE_SUIT}


@pytest.mark.parametrize(
    ("hands", "moves", "move", "text"),
    [
        (["5S 2C", "7S 8S 9S TS QS 3C"], ["5S"], "QS", "Keeps the run 7–10♠ whole."),
        (["8S 2C", "7S 9S 4H"], ["8S"], "pickup", "Makes the run 7–9♠, which goes in one play."),
        (["AS 2C", "7S 3C"], [], "AS", "Bo can’t beat it, and must pick up."),
        (["2S 3C 4D", "5S"], [], "3C", "Bo is one play from going out, and can’t beat it."),
        (
            ["2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS 2C", "3C"],
            [],
            "2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS",
            "Completes a whole suit, which clears the table.",
        ),
    ],
)
def test_the_most_telling_reason_comes_first(hands, moves, move, text):
    start = {"trump": "H", "lead": 0, "hands": hands}
    game = mas.Game.from_record({"format": 1, "variant": "mas", "position": start, "moves": moves})
    reason = reason_for(game.view(game.turn), game.check(move))
    assert reason.text(cast([Seat("Al"), Seat("Bo")])) == text
