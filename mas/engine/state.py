"""The whole truth about a game at one moment, hidden cards included."""

from mas.engine.events import Event
from mas.engine.rules import Rules

COLLECT = "collect"
SHED = "shed"
OVER = "over"
NOBODY = -1

Play = tuple[int, int]  # a seat, and the cards that it laid on the table


class State:
    """Mutable and cheap to copy, so that search can run on the rules themselves.

    Only `hands` and `piles` are changed in place; every other field is replaced.
    """

    __slots__ = (
        "addable",
        "dealer",
        "deck",
        "discards",
        "hands",
        "keeper",
        "log",
        "loser",
        "phase",
        "piles",
        "reserve",
        "round_start",
        "rules",
        "shown",
        "skiten",
        "stock",
        "table",
        "trick_size",
        "trump",
        "trump_card",
        "turn",
        "waiting",
    )

    def __init__(self, rules: Rules, hands: list[int], dealer: int = 0) -> None:
        self.rules = rules
        self.dealer = dealer
        self.phase = COLLECT
        self.turn = NOBODY
        self.loser = NOBODY
        self.hands = hands
        self.table: tuple[Play, ...] = ()
        self.shown = 0  # every card that has been face up
        self.log: list[Event] | None = None  # search leaves this off

        self.deck: tuple[int, ...] = ()  # as shuffled; skiten is dealt in this order
        self.stock: tuple[int, ...] = ()  # top first; the last one is the trump card
        self.reserve: tuple[int, ...] = ()
        self.trump_card = 0
        self.keeper = NOBODY

        self.piles = [0] * len(hands)
        self.round_start = 0  # where in `table` this round's plays begin
        self.waiting: tuple[int, ...] = ()  # who plays after `turn` in this round
        self.addable = 0  # just-drawn cards that `turn` may add

        self.trump = NOBODY  # a suit, once shedding starts
        self.skiten: tuple[int, ...] = ()  # what each seat got of it, if it was dealt
        self.trick_size = 0
        self.discards = 0

    def copy(self) -> "State":
        """An independent state that logs no events."""
        # Spelled out because a loop over the slots takes three times as long.
        new = State.__new__(State)
        new.rules = self.rules
        new.dealer = self.dealer
        new.phase = self.phase
        new.turn = self.turn
        new.loser = self.loser
        new.hands = self.hands[:]
        new.table = self.table
        new.shown = self.shown
        new.log = None
        new.deck = self.deck
        new.stock = self.stock
        new.reserve = self.reserve
        new.trump_card = self.trump_card
        new.keeper = self.keeper
        new.piles = self.piles[:]
        new.round_start = self.round_start
        new.waiting = self.waiting
        new.addable = self.addable
        new.trump = self.trump
        new.skiten = self.skiten
        new.trick_size = self.trick_size
        new.discards = self.discards
        return new

    def clockwise(self, first: int) -> list[int]:
        """Every seat once, starting with `first`, which may wrap round."""
        seats = len(self.hands)
        first %= seats
        return [*range(first, seats), *range(first)]

    def next_holder(self, first: int) -> int:
        """The first seat from `first` on that holds cards."""
        hands = self.hands
        seats = len(hands)
        while not hands[first % seats]:
            first += 1
        return first % seats

    def holders(self) -> int:
        """How many seats hold cards."""
        return len(self.hands) - self.hands.count(0)


def cards_on(table: tuple[Play, ...]) -> int:
    cards = 0
    for _seat, play in table:
        cards |= play
    return cards
