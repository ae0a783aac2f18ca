"""The kinds of mistake that a player can make a habit of."""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from mas.app.coaching.risks import SUREST, TRUST, log_odds, risk_at
from mas.app.language.texts import N_
from mas.engine.cards import DECK, SUITS, lowest, rank_of, split_runs, suit_of
from mas.engine.moves import CHANCE, DONE, PICKUP
from mas.engine.view import View

_TELLING_COST = 0.015  # a smaller one is within the judge's noise
# A finesse pays only with good play afterwards, so missing one costs just a share of its gain.
_FINESSES = {"never_picks_up": 0.25, "sheds_low": 0.5}


class Habit(NamedTuple):
    title: str
    remedy: str


# The names are stored.
HABITS = {
    "chances": Habit(
        N_("Chancing too often"),
        N_("Before you chance, see whether a card in your hand does the job."),
    ),
    "never_chances": Habit(
        N_("Chancing too seldom"),
        N_("When no card in your hand suits the trick, chance and keep them."),
    ),
    "grabs": Habit(
        N_("Collecting with too high a card"),
        N_("Save your high cards for tricks that are worth having."),
    ),
    "yields": Habit(
        N_("Letting good tricks go"),
        N_("Try for tricks with high cards in them, and keep a low card for ducking the rest."),
    ),
    "picks_up": Habit(
        N_("Picking up when you could beat"),
        N_("Pick up on purpose only when the cards improve your hand."),
    ),
    "never_picks_up": Habit(
        N_("Beating when picking up is better"),
        N_("Before you beat, see whether the cards would fit your hand."),
    ),
    "breaks_runs": Habit(
        N_("Breaking up runs"),
        N_("A run goes in one play, so keep it whole and play it whole."),
    ),
    "spends_trumps": Habit(
        N_("Spending trumps too early"),
        N_("Keep your trumps for when nothing else will do."),
    ),
    "leads_blindly": Habit(
        N_("Leading the wrong suit"),
        N_("Before you lead, think of what the next player collected, and what they lack."),
    ),
    "sheds_high": Habit(
        N_("Shedding your high cards first"),
        N_("Get rid of low cards while you can, and keep the high ones to beat with."),
    ),
    "sheds_low": Habit(
        N_("Playing cheaply when it takes more"),
        N_("Look at what the next player holds: a higher card may force a pick-up."),
    ),
}
_PAIRS = {
    "chances": "never_chances",
    "grabs": "yields",
    "picks_up": "never_picks_up",
    "sheds_high": "sheds_low",
}
OPPOSITES = _PAIRS | {other: one for one, other in _PAIRS.items()}


def habits_in(view: View, played: int, risks: Mapping[int, float]) -> Iterator[tuple[str, float]]:
    """What a move cost, split between the kinds of mistake in it.

    The move is mended one thing at a time, the smallest first. So picking up, or any other best
    move, gets the blame only for what the best of the nearer moves would still have cost.
    """
    risks = {move: risk_at(TRUST * log_odds(risk, SUREST)) for move, risk in risks.items()}
    for is_near in _circles(view, played):
        better = min(filter(is_near, risks), key=risks.__getitem__)
        cost = risks[played] - risks[better]
        if cost >= _TELLING_COST and (habit := habit_of(view, played, better)):
            yield habit, cost * _FINESSES.get(habit, 1)
            played = better


def _circles(view: View, played: int) -> Iterator[Callable[[int], object]]:
    """Ever wider sets of moves, each of which has the one that was played."""
    if played & DECK and view.trump is not None:
        trumps = SUITS[view.trump]
        yield SUITS[suit_of(played)].__and__
        yield (trumps if played & trumps else DECK ^ trumps).__and__
    if played & DECK:
        yield DECK.__and__
    yield bool


def habit_of(view: View, played: int, better: int) -> str | None:
    """The kind of mistake that it was to make one move instead of another."""
    if DONE in (played, better):
        return None
    if CHANCE in (played, better):
        return "chances" if played == CHANCE else "never_chances"
    if PICKUP in (played, better):
        return "picks_up" if played == PICKUP else "never_picks_up"
    higher = rank_of(lowest(played)) - rank_of(lowest(better))
    if view.trump is None:
        return "grabs" if higher > 0 else "yields" if higher else None
    runs, trumps = split_runs(view.known[view.seat]), SUITS[view.trump]
    if view.rules.runs and better in runs and played not in runs:
        return "breaks_runs"
    if bool(played & trumps) != bool(better & trumps):
        return "spends_trumps" if played & trumps else "sheds_low"
    if suit_of(played) != suit_of(better):
        return "leads_blindly"
    return "sheds_high" if higher > 0 else "sheds_low" if higher else None
