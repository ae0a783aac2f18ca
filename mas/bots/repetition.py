"""Cards can circulate for ever, and the rules leave it to the players to choose differently."""

import random

from mas.engine.events import Cleared, PickedUp, Played, TrumpShown, WentOut
from mas.engine.moves import PICKUP, Move
from mas.engine.rng import choice
from mas.engine.view import View

_PATIENCE = 48  # moves without a cleared table that still count as ordinary play


def impatience(view: View) -> int:
    """0 in a game that moves on; higher as the position repeats or nothing gets cleared."""
    if view.players - view.hand_sizes.count(0) == 2 and view.trick_size <= 2:
        return 0  # between two, every trick shortens the leader's hand or clears the table
    moved = [0] * view.players  # by seat: how the hand differed from today's
    moves = repeats = 0
    for event in reversed(view.history):
        if isinstance(event, Cleared | WentOut | TrumpShown):
            break
        if isinstance(event, Played | PickedUp):
            moved[event.seat] ^= event.cards
            moves += 1
            repeats += event.seat == view.seat and not any(moved)
    return repeats + max(0, moves - _PATIENCE) // 8


def way_out(view: View, rng: random.Random) -> Move | None:
    """A random move when the game is going round in circles, and otherwise None."""
    if view.trump is None or rng.random() * 4 >= min(impatience(view), 3):
        return None
    # Plays come twice in the draw because only they can clear the table.
    moves = [*view.legal_moves, *(move for move in view.legal_moves if move != PICKUP)]
    return choice(moves, rng)
