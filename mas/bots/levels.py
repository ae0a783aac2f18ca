"""Bots by name, and what makes each of the ten levels itself."""

from mas.bots import habits
from mas.bots.base import Bot
from mas.bots.budget import MASTER, Budget
from mas.bots.opponent import Opponent, Style
from mas.bots.simple import Simple

STYLES = {
    "beginner": Style(
        {habits.grabs_tricks: 0.7, habits.squanders: 0.75, habits.overlooks_runs: 0.9}, care=0
    ),
    "lisa": Style(
        {habits.chances: 0.6, habits.grabs_tricks: 0.7, habits.overlooks_runs: 0.16}, care=0
    ),
    "olle": Style({habits.trumps_in: 0.1, habits.grabs_tricks: 0.1}, care=0.2, lapses=0.25),
    "casual": Style({habits.hoards_trumps: 0.38}, care=0.46, lapses=0.1),
    "nisse": Style({habits.leads_longest_suit: 0.28}, care=0.72),
    "karin": Style({habits.picks_up_pictures: 0.2, habits.overlooks_runs: 0.07}, care=0.84),
    "skilled": Style({}, care=0.94, lapses=0.26),
    "greta": Style({habits.fights_for_pictures: 0.9}, care=0.98, lapses=0.09),
    "anders": Style({habits.leads_trumps: 0.06}, care=1, budget=Budget(0, 60, 2, 2, 20)),
    "master": Style({}, care=1, budget=MASTER),
}
LEVELS = tuple(STYLES)


def make_bot(name: str, seed: int = 0) -> Bot:
    if name == "simple":
        return Simple(seed)
    if name not in STYLES:
        raise ValueError(f"Unknown bot {name!r}; choose from {', '.join(LEVELS)}, simple")
    return Opponent(STYLES[name], seed)
