"""What happens at the table. Every event is public: none names a card that a seat may not see.

Cards are masks; `mas.engine.cards.cards_in` lists them.
"""

from dataclasses import dataclass
from typing import Literal

Source = Literal["hand", "added", "chanced", "turned"]


@dataclass(frozen=True, slots=True)
class Played:
    seat: int
    cards: int
    source: Source = "hand"


@dataclass(frozen=True, slots=True)
class Drew:
    """Cards went face down from the stock to a hand or, while shedding, from the reserve."""

    seat: int
    count: int


@dataclass(frozen=True, slots=True)
class KeptTrump:
    """The stock's last card was put aside face down."""

    seat: int


@dataclass(frozen=True, slots=True)
class Tied:
    """These seats play another round for the trick."""

    seats: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Took:
    """A trick went to its winner's pile."""

    seat: int
    cards: int


@dataclass(frozen=True, slots=True)
class TookBack:
    """A trick could not be finished; `cards[seat]` went to each seat's own pile."""

    cards: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class TrumpShown:
    """Collecting is over: piles become hands, and the keeper gets the trump card."""

    seat: int
    card: int


@dataclass(frozen=True, slots=True)
class Skiten:
    """The low cards that each seat handed over and received."""

    given: tuple[int, ...]
    received: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class PickedUp:
    seat: int
    cards: int


@dataclass(frozen=True, slots=True)
class Cleared:
    """The table was discarded after this seat's play."""

    seat: int
    cards: int
    whole_suit: bool


@dataclass(frozen=True, slots=True)
class WentOut:
    seat: int


@dataclass(frozen=True, slots=True)
class Lost:
    seat: int


Event = (
    Played
    | Drew
    | KeptTrump
    | Tied
    | Took
    | TookBack
    | TrumpShown
    | Skiten
    | PickedUp
    | Cleared
    | WentOut
    | Lost
)
