"""One line about a rule, for the turn at which it first matters."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from mas.app.language.texts import N_
from mas.app.play.scene import Scene
from mas.app.play.turn import Turn
from mas.engine.cards import SUITS, rank_of, suit_of
from mas.engine.moves import DONE
from mas.engine.shedding import split_pickup
from mas.engine.state import COLLECT, SHED
from mas.engine.transition import SAFE_FROM_SKITEN

_LATE_STOCK = 20  # with this few cards left, it is time to worry about skiten


class Tip(NamedTuple):
    name: str  # stored once shown, so it never changes
    text: str
    applies: Callable[[Scene], object]  # by what everyone can see
    matters: Callable[[Turn], object] = lambda _turn: True  # by the player's own cards


def _round_ranks(scene: Scene) -> list[int]:
    return [rank_of(cards) for _seat, cards in scene.table[scene.round_start :]]


def _has_several(turn: Turn) -> bool:
    return any(move.bit_count() > 1 for move in turn.options)


def _trumps(turn: Turn) -> int:
    return turn.scene.hand & SUITS[turn.scene.trump or 0]


def _faces_plain_suit(scene: Scene) -> bool:
    return bool(scene.table) and suit_of(scene.table[-1][1]) != scene.trump


def _trump_refused(turn: Turn) -> int:
    return _trumps(turn) & ~turn.playable


def _picks_up_several_plays(scene: Scene) -> bool:
    return (
        bool(scene.table) and len(split_pickup(scene.table, scene.rules)[1]) < len(scene.table) - 1
    )


def _last_play_clears(scene: Scene) -> bool:
    return len(scene.table) + 1 == scene.trick_size


# The first that fits is shown, so a rule that can't wait stands before one that can.
_COLLECTING = (
    Tip(
        "tie",
        N_("A tie: only the tied players play again, for all the cards at stake."),
        lambda scene: scene.round_start,
    ),
    Tip(
        "match",
        N_("If you hold a rank already played in this round, you must match it."),
        lambda scene: scene.rules.collect == "round" and _round_ranks(scene),
        lambda turn: turn.must_match,
    ),
    Tip(
        "add",
        N_("Draw the rank you just played, and you may add that card too."),
        lambda scene: scene.rules.collect == "round" and scene.stock_size > 1,
        lambda turn: DONE in turn.options,
    ),
    Tip(
        "collect",
        N_("The highest card takes the trick. What you take is your hand later."),
        lambda _scene: True,
    ),
    Tip(
        "trump_card",
        N_("The stock’s last card stays face down. Its suit will be trump."),
        lambda scene: scene.stock_size <= len(scene.hand_sizes),
    ),
    Tip(
        "skiten",
        N_("Collect five cards or more, or you get skiten: the others’ 2s to 5s."),
        lambda scene: (
            scene.rules.skiten
            and scene.stock_size <= _LATE_STOCK
            and scene.piles[scene.viewer or 0].bit_count() < SAFE_FROM_SKITEN
        ),
    ),
    Tip(
        "set",
        N_("Cards of the same rank can be played together."),
        lambda scene: scene.rules.collect == "round",
        _has_several,
    ),
    Tip(
        "duel",
        N_("Each trick is a duel between two players, one card each."),
        lambda scene: scene.rules.collect == "duel",
    ),
    Tip(
        "chance",
        N_("Chance plays the stock’s top card unseen, and you keep your own."),
        lambda scene: scene.stock_size > 1 and not _round_ranks(scene),
    ),
)
_SHEDDING = (
    Tip(
        "shed",
        N_("When you lead, any card will do. The last one holding cards is mas."),
        lambda scene: not scene.table,
    ),
    Tip(
        "beat",
        N_("Beat the top play with a higher card of its suit, or pick up."),
        lambda scene: scene.table,
    ),
    Tip(
        "trump_if_unable",
        N_("You may trump only when you can’t beat in the same suit."),
        lambda scene: scene.rules.trumping == "cannot_beat" and _faces_plain_suit(scene),
        _trump_refused,
    ),
    Tip(
        "trump_if_void",
        N_("You may trump only when you have no card of the suit played."),
        lambda scene: scene.rules.trumping == "void" and _faces_plain_suit(scene),
        _trump_refused,
    ),
    Tip(
        "pickup_run",
        N_("Plays that form an unbroken run are picked up together."),
        _picks_up_several_plays,
    ),
    Tip(
        "pickup_top",
        N_("Picking up takes the top play into your hand, and ends your turn."),
        lambda scene: (
            scene.rules.pickup == "top" and scene.table and not _picks_up_several_plays(scene)
        ),
        lambda turn: not turn.playable,
    ),
    Tip(
        "pickup_bottom",
        N_("Picking up takes the bottom play into your hand, and ends your turn."),
        lambda scene: scene.rules.pickup == "bottom" and scene.table,
        lambda turn: not turn.playable,
    ),
    Tip(
        "run",
        N_("Cards in a row in one suit go as one play: tap the first and the last."),
        lambda scene: scene.rules.runs,
        _has_several,
    ),
    Tip(
        "trump",
        N_("Even the lowest trump beats any card of another suit."),
        _faces_plain_suit,
        lambda turn: _trumps(turn) & turn.playable,
    ),
    Tip(
        "clear",
        N_("One more play clears the table, and whoever makes it leads."),
        _last_play_clears,
        lambda turn: turn.playable,
    ),
    Tip(
        "reserve",
        N_("Whoever clears the table draws a card from the reserve."),
        lambda scene: scene.reserve_size and _last_play_clears(scene),
    ),
    Tip(
        "whole_suit",
        N_("A whole suit on the table, from 2 to ace, clears it at once."),
        lambda scene: scene.has_seen_whole_suit,
    ),
    Tip(
        "out",
        N_("Play your last card, and you are out and safe."),
        lambda scene: scene.hand_sizes[scene.viewer or 0] <= 2,
    ),
)
TIPS = {COLLECT: _COLLECTING, SHED: _SHEDDING}


def tip_for(turn: Turn, shown: Collection[str], *, hands_secret: bool) -> Tip | None:
    """The tip for this turn, if any.

    People who share a phone share its tips. Which ones are left must tell nobody what another
    holds, so between them the choice rests on public facts alone.
    """
    if hands_secret and DONE in turn.options:
        return None
    for tip in TIPS[turn.scene.phase]:
        fits = tip.name not in shown and tip.applies(turn.scene)
        if fits and (hands_secret or tip.matters(turn)):
            return tip
    return None
