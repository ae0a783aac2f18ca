"""Everything that the host and a guest say to each other. Any of it can be said again."""

from functools import cache
from typing import Literal, NamedTuple
from zlib import crc32

from mas.app.play import wire
from mas.app.play.commands import Finish, GiveUp, Play, Shown
from mas.app.play.frames import Frame
from mas.app.seats import LEVELS, Seat
from mas.engine.rules import OPTIONS, PRESETS

_REVISION = 1  # raise it when a message changes its meaning but not its shape

StandIn = Literal["", "host", "bot"]  # who plays a guest's seat instead of them
Farewell = Literal["full", "refused", "removed", "replaced", "closed", "fault"]
GuestCommand = Play | Shown | GiveUp | Finish


class Beat(NamedTuple):
    """Nothing to say, but still here."""


class Hello(NamedTuple):
    """Asks for a seat, or for everything about it again."""

    key: str  # the guest's secret for this table
    seat: Seat


class Order(NamedTuple):
    game: str
    command: GuestCommand


class Kept(NamedTuple):
    """A finished game is in the guest's history."""

    game: str


class Sitter(NamedTuple):
    seat: Seat
    is_missing: bool
    stand_in: StandIn


class Roster(NamedTuple):
    sitters: tuple[Sitter, ...]
    you: int


class Update(NamedTuple):
    game: str
    frame: Frame


class Ended(NamedTuple):
    """A finished game, as the guest is to store it. No other message holds the deck."""

    document: str


class Scored(NamedTuple):
    """The guest's skill in a game that has ended. Without it, the guest works it out."""

    game: str
    document: str


class Goodbye(NamedTuple):
    cause: Farewell


FromGuest = Beat | Hello | Order | Kept
FromHost = Beat | Roster | Update | Ended | Scored | Goodbye


@cache
def protocol() -> int:
    """Two releases can play together if this number is the same."""
    agreed = (_REVISION, wire.shape(FromGuest), wire.shape(FromHost), [*LEVELS, *PRESETS], OPTIONS)
    return crc32(repr(agreed).encode()) & 0xFFFF
