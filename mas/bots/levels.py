"""Bots by name, and what makes each of the ten levels itself."""

from mas.bots import habits
from mas.bots.base import Bot
from mas.bots.budget import GLANCE, MASTER, Budget
from mas.bots.opponent import Opponent, Style
from mas.bots.simple import Simple
from mas.engine.cards import RANKS

_LOW_CARDS = sum(RANKS[:4])  # 2 to 5

STYLES = {
    "beginner": Style(
        {habits.grabs_tricks: 0.6, habits.squanders: 0.6, habits.overlooks_runs: 0.45}, care=0
    ),
    "lisa": Style({habits.chances: 0.6, habits.overlooks_runs: 0.2}, care=0),
    "olle": Style({habits.trumps_in: 0.15}, 0.3, _LOW_CARDS),
    "casual": Style({habits.hoards_trumps: 0.6}, 0.55, _LOW_CARDS),
    "nisse": Style({habits.leads_longest_suit: 0.8}, 0.7, _LOW_CARDS),
    "karin": Style({habits.picks_up_pictures: 0.25}, 0.8),
    "skilled": Style({}, 0.95, _LOW_CARDS, GLANCE._replace(guesses=2)),
    "greta": Style({habits.fights_for_pictures: 0.7}, care=1),
    "anders": Style({habits.leads_trumps: 0.15}, care=1, budget=Budget(50, 80, 3, 2, 4)),
    "master": Style({}, care=1, budget=MASTER),
}
LEVELS = tuple(STYLES)


def make_bot(name: str, seed: int = 0) -> Bot:
    if name == "simple":
        return Simple(seed)
    if name not in STYLES:
        raise ValueError(f"Unknown bot {name!r}; choose from {', '.join(LEVELS)}, simple")
    return Opponent(STYLES[name], seed)
