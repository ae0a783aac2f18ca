"""A move tried on the table, as far as its player can know what comes of it."""

from mas.app.play.claims import Claim
from mas.engine import core
from mas.engine.cards import DECK, RANKS, split_runs
from mas.engine.events import Event
from mas.engine.state import State
from mas.engine.view import View

HIGH = sum(RANKS[8:])  # tens and up
LOW = sum(RANKS[:6])  # up to sevens

Contrast = tuple[Claim, Claim]  # a merit of the better move, and a drawback of the other


class Trial:
    def __init__(self, view: View, move: int) -> None:
        self.view, self.move = view, move
        self.cards = move & DECK
        self.kept = view.known[view.seat] & ~move
        # Only what the hidden cards can't affect may be read from it.
        self.after: State = view.determinize()
        self.events: list[Event] = []
        self.after.log = self.events
        core.apply(self.after, move)


def run_made(cards: int, added: int) -> int:
    """The longest run that some added cards make with those already there, or 0."""
    runs = [run for run in split_runs(cards | added) if run & added and run & cards]
    return max(runs, key=int.bit_count, default=0)
