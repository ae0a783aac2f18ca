"""Bots by name."""

from mas.bots.base import Bot
from mas.bots.heuristics import Beginner, Casual
from mas.bots.searchers import Master, Skilled
from mas.bots.simple import Simple

LEVELS = ("beginner", "casual", "skilled", "master")

_BOTS: dict[str, type[Bot]] = {
    "beginner": Beginner,
    "casual": Casual,
    "skilled": Skilled,
    "master": Master,
    "simple": Simple,
}


def make_bot(name: str, seed: int = 0) -> Bot:
    if name not in _BOTS:
        raise ValueError(f"Unknown bot {name!r}; choose from {', '.join(_BOTS)}")
    return _BOTS[name](seed)
