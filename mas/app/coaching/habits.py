"""The kinds of mistake that a player can make a habit of."""

from typing import NamedTuple

from mas.app.language.texts import N_
from mas.engine.cards import SUITS, lowest, rank_of, split_runs
from mas.engine.moves import CHANCE, DONE, PICKUP
from mas.engine.view import View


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
        N_("Try for tricks with high cards in them, and for five cards against skiten."),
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
    "sheds_high": Habit(
        N_("Shedding your high cards first"),
        N_("Get rid of low cards while you can, and keep the high ones to beat with."),
    ),
    "sheds_low": Habit(
        N_("Playing cheaply when it takes more"),
        N_("Look at what the next player holds: a higher card may force a pick-up."),
    ),
}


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
    return "sheds_high" if higher > 0 else "sheds_low" if higher else None
