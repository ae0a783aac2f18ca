"""The ten bots as people: what is said of each, and who is next on the ladder."""

from collections.abc import Collection

from mas.app.language.texts import N_
from mas.app.seats import Player, bot_seat, cast
from mas.bots.ladder import RUNGS, Rung

PROGRESS = "ladder"  # the levels that have been beaten

# Each names a habit in `mas.bots.levels`, so it is also a tip on how to win.
ABOUT = {
    "beginner": N_("Grabs every trick he can, and throws his best cards away early."),
    "lisa": N_("Trusts her luck, and would rather chance than choose."),
    "olle": N_("Loves to trump, even when a plain card would do."),
    "casual": N_("Hoards her high trumps, and would rather pick up than spend one."),
    "nisse": N_("A man of habit, who leads from his longest suit."),
    "karin": N_("Has a weakness for court cards, and picks up ones she could beat."),
    "skilled": N_("Knows where every high card is, but forgets the low ones."),
    "greta": N_("Misses little, but fights for any trick with a court card in it."),
    "anders": N_("Thinks ahead, and likes to draw your trumps by leading his own."),
    "master": N_("Has seen every card and every trick. Nobody remembers her as mas."),
}


def next_rung(beaten: Collection[str]) -> Rung | None:
    """None at the top."""
    return next((rung for rung in RUNGS if rung.level not in beaten), None)


def player_of(rung: Rung) -> Player:
    return cast([bot_seat(rung.level)])[0]
