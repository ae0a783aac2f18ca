"""One line about a rule, for the turn at which it first matters."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from mas.app.texts import N_
from mas.app.turn import Turn
from mas.engine import events as ev
from mas.engine.cards import SUITS, rank_of, suit_of
from mas.engine.moves import DONE
from mas.engine.shedding import split_pickup
from mas.engine.state import COLLECT, SHED
from mas.engine.transition import SAFE_FROM_SKITEN
from mas.engine.view import View

_LATE_STOCK = 20  # with this few cards left, it is time to worry about skiten


class Tip(NamedTuple):
    name: str  # stored once shown, so it never changes
    phase: str
    text: str
    applies: Callable[[View], object]  # by what everyone can see
    matters: Callable[[Turn], object] = lambda _turn: True  # by the player's own cards


def _round_ranks(view: View) -> list[int]:
    return [rank_of(cards) for _seat, cards in view.table[view.round_start :]]


def _has_several(turn: Turn) -> bool:
    return any(move.bit_count() > 1 for move in turn.options)


def _trumps(turn: Turn) -> int:
    return sum(turn.view.hand) & SUITS[turn.view.trump or 0]


def _faces_plain_suit(view: View) -> bool:
    return bool(view.table) and suit_of(view.table[-1][1]) != view.trump


def _trump_refused(turn: Turn) -> int:
    return _trumps(turn) & ~turn.playable


def _picks_up_several_plays(view: View) -> bool:
    return bool(view.table) and len(split_pickup(view.table, view.rules)[1]) < len(view.table) - 1


def _last_play_clears(view: View) -> bool:
    return len(view.table) + 1 == view.trick_size


# The first that fits is shown, so a rule that can't wait stands before one that can.
TIPS = (
    Tip(
        "tie",
        COLLECT,
        N_("A tie: only the tied players play again, for all the cards at stake."),
        lambda view: view.round_start,
    ),
    Tip(
        "match",
        COLLECT,
        N_("If you hold a rank already played in this round, you must match it."),
        lambda view: view.rules.collect == "round" and _round_ranks(view),
        lambda turn: turn.must_match,
    ),
    Tip(
        "add",
        COLLECT,
        N_("Draw the rank you just played, and you may add that card too."),
        lambda view: view.rules.collect == "round" and view.stock_size > 1,
        lambda turn: DONE in turn.options,
    ),
    Tip(
        "collect",
        COLLECT,
        N_("The highest card takes the trick. What you take is your hand later."),
        lambda _view: True,
    ),
    Tip(
        "trump_card",
        COLLECT,
        N_("The stock’s last card stays face down. Its suit will be trump."),
        lambda view: view.stock_size <= view.players,
    ),
    Tip(
        "skiten",
        COLLECT,
        N_("Collect five cards or more, or you get skiten: the others’ 2s to 5s."),
        lambda view: (
            view.rules.skiten
            and view.stock_size <= _LATE_STOCK
            and view.piles[view.seat].bit_count() < SAFE_FROM_SKITEN
        ),
    ),
    Tip(
        "set",
        COLLECT,
        N_("Cards of the same rank can be played together."),
        lambda view: view.rules.collect == "round",
        _has_several,
    ),
    Tip(
        "duel",
        COLLECT,
        N_("Each trick is a duel between two players, one card each."),
        lambda view: view.rules.collect == "duel",
    ),
    Tip(
        "chance",
        COLLECT,
        N_("Chance plays the stock’s top card unseen, and you keep your own."),
        lambda view: view.stock_size > 1 and not _round_ranks(view),
    ),
    Tip(
        "shed",
        SHED,
        N_("When you lead, any card will do. The last one holding cards is mas."),
        lambda view: not view.table,
    ),
    Tip(
        "beat",
        SHED,
        N_("Beat the top play with a higher card of its suit, or pick up."),
        lambda view: view.table,
    ),
    Tip(
        "trump_if_unable",
        SHED,
        N_("You may trump only when you can’t beat in the same suit."),
        lambda view: view.rules.trumping == "cannot_beat" and _faces_plain_suit(view),
        _trump_refused,
    ),
    Tip(
        "trump_if_void",
        SHED,
        N_("You may trump only when you have no card of the suit played."),
        lambda view: view.rules.trumping == "void" and _faces_plain_suit(view),
        _trump_refused,
    ),
    Tip(
        "pickup_run",
        SHED,
        N_("Plays that form an unbroken run are picked up together."),
        _picks_up_several_plays,
    ),
    Tip(
        "pickup_top",
        SHED,
        N_("Picking up takes the top play into your hand, and ends your turn."),
        lambda view: (
            view.rules.pickup == "top" and view.table and not _picks_up_several_plays(view)
        ),
        lambda turn: not turn.playable,
    ),
    Tip(
        "pickup_bottom",
        SHED,
        N_("Picking up takes the bottom play into your hand, and ends your turn."),
        lambda view: view.rules.pickup == "bottom" and view.table,
        lambda turn: not turn.playable,
    ),
    Tip(
        "run",
        SHED,
        N_("Cards in a row in one suit go as one play: tap the first and the last."),
        lambda view: view.rules.runs,
        _has_several,
    ),
    Tip(
        "trump",
        SHED,
        N_("Even the lowest trump beats any card of another suit."),
        _faces_plain_suit,
        lambda turn: _trumps(turn) & turn.playable,
    ),
    Tip(
        "clear",
        SHED,
        N_("One more play clears the table, and whoever makes it leads."),
        _last_play_clears,
        lambda turn: turn.playable,
    ),
    Tip(
        "reserve",
        SHED,
        N_("Whoever clears the table draws a card from the reserve."),
        lambda view: view.reserve_size and _last_play_clears(view),
    ),
    Tip(
        "whole_suit",
        SHED,
        N_("A whole suit on the table, from 2 to ace, clears it at once."),
        lambda view: any(isinstance(e, ev.Cleared) and e.whole_suit for e in view.history),
    ),
    Tip(
        "out",
        SHED,
        N_("Play your last card, and you are out and safe."),
        lambda view: view.hand_sizes[view.seat] <= 2,
    ),
)


def tip_for(turn: Turn, shown: Collection[str], *, hands_secret: bool) -> Tip | None:
    """The tip for this turn, if any.

    People who share a phone share its tips. Which ones are left must tell nobody what another
    holds, so between them the choice rests on public facts alone.
    """
    if hands_secret and DONE in turn.options:
        return None
    for tip in TIPS:
        fits = tip.name not in shown and tip.phase == turn.view.phase and tip.applies(turn.view)
        if fits and (hands_secret or tip.matters(turn)):
            return tip
    return None
