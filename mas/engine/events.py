"""What happens at the table. Every event is public: none names a card that a seat may not see.

Cards are masks; `mas.engine.cards.cards_in` lists them.
"""

from dataclasses import dataclass, fields
from typing import Any, Literal

from mas.engine.cards import write_cards

Source = Literal["hand", "added", "chanced", "turned"]

_MASK_FIELDS = ("card", "cards", "given", "received")


class _Readable:
    """Prints like a dataclass, but with masks as cards: `Took(seat=1, cards=<2D 9S>)`."""

    __slots__ = ()

    def __repr__(self: Any) -> str:
        values = ((field.name, getattr(self, field.name)) for field in fields(self))
        shown = (f"{name}={(_as_cards if name in _MASK_FIELDS else repr)(v)}" for name, v in values)
        return f"{type(self).__name__}({', '.join(shown)})"


def _as_cards(masks: int | tuple[int, ...]) -> str:
    if isinstance(masks, int):
        return f"<{write_cards(masks)}>"
    return f"({', '.join(map(_as_cards, masks))})"


@dataclass(frozen=True, slots=True, repr=False)
class Played(_Readable):
    seat: int
    cards: int
    source: Source = "hand"


@dataclass(frozen=True, slots=True, repr=False)
class Drew(_Readable):
    """Cards went face down from the stock to a hand or, while shedding, from the reserve."""

    seat: int
    count: int


@dataclass(frozen=True, slots=True, repr=False)
class KeptTrump(_Readable):
    """The stock's last card was put aside face down."""

    seat: int


@dataclass(frozen=True, slots=True, repr=False)
class Tied(_Readable):
    """These seats play another round for the trick."""

    seats: tuple[int, ...]


@dataclass(frozen=True, slots=True, repr=False)
class Took(_Readable):
    """A trick went to its winner's pile."""

    seat: int
    cards: int


@dataclass(frozen=True, slots=True, repr=False)
class TookBack(_Readable):
    """A trick could not be finished; `cards[seat]` went to each seat's own pile."""

    cards: tuple[int, ...]


@dataclass(frozen=True, slots=True, repr=False)
class TrumpShown(_Readable):
    """Collecting is over: piles become hands, and the keeper gets the trump card."""

    seat: int
    card: int


@dataclass(frozen=True, slots=True, repr=False)
class Skiten(_Readable):
    """The low cards that each seat handed over and received."""

    given: tuple[int, ...]
    received: tuple[int, ...]

    @property
    def receivers(self) -> list[int]:
        return [seat for seat, cards in enumerate(self.received) if cards]


@dataclass(frozen=True, slots=True, repr=False)
class PickedUp(_Readable):
    seat: int
    cards: int


@dataclass(frozen=True, slots=True, repr=False)
class Cleared(_Readable):
    """The table was discarded after this seat's play."""

    seat: int
    cards: int
    whole_suit: bool


@dataclass(frozen=True, slots=True, repr=False)
class WentOut(_Readable):
    seat: int


@dataclass(frozen=True, slots=True, repr=False)
class Lost(_Readable):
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
