"""The Swedish card game Mas: an engine and bots. See docs/python.md."""

from mas.bots.levels import make_bot
from mas.engine import events
from mas.engine.cards import Card, cards_in
from mas.engine.errors import IllegalMove, InvalidRecord, Reason, UnreadableMove
from mas.engine.game import Game
from mas.engine.moves import Move
from mas.engine.view import View

__all__ = [
    "Card",
    "Game",
    "IllegalMove",
    "InvalidRecord",
    "Move",
    "Reason",
    "UnreadableMove",
    "View",
    "cards_in",
    "events",
    "make_bot",
]
