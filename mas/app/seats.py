"""Who sits at the table: people by name, and bots with a name and a face for their level."""

from collections.abc import Sequence
from typing import NamedTuple

from mas.app import documents
from mas.app.language.texts import N_, _
from mas.engine.record import field

LEVELS = {
    "beginner": N_("Beginner"),
    "casual": N_("Casual"),
    "skilled": N_("Skilled"),
    "master": N_("Master"),
}
MAX_NAME = 500
_SHOWN_NAME = 18

# In the order of their faces, youngest first: the older, the better they play.
_BOT_NAMES = (
    "Pelle",
    "Lisa",
    "Olle",
    "Stina",
    "Nisse",
    "Karin",
    "Gustav",
    "Greta",
    "Anders",
    "Märta",
)
_FIRST_FACE = {"beginner": 0, "casual": 3, "skilled": 6, "master": 9}


class Seat(NamedTuple):
    """A person, whose name may be empty, or a bot of some level."""

    name: str = ""
    level: str | None = None

    @property
    def is_person(self) -> bool:
        return self.level is None


class Player(NamedTuple):
    """A seat as it is shown."""

    seat: int
    name: str  # short, and isolated so that right-to-left text can't reorder a sentence
    initial: str
    level: str | None
    face: int | None

    @property
    def is_you(self) -> bool:
        """Whether the name is the pronoun, which is capitalised and fits only as a subject."""
        return self.level is None and not self.initial


def cast(seats: Sequence[Seat]) -> tuple[Player, ...]:
    alone = sum(seat.is_person for seat in seats) == 1
    taken = {seat.name.casefold() for seat in seats}
    free = [face for face, name in enumerate(_BOT_NAMES) if name.casefold() not in taken]
    players = []
    for index, seat in enumerate(seats):
        if seat.level is not None:
            wanted = _FIRST_FACE[seat.level]
            face = min(free, key=lambda face: abs(face - wanted))
            free.remove(face)
            players.append(Player(index, _BOT_NAMES[face], "", seat.level, face))
        elif seat.name:
            players.append(Player(index, shown_name(seat.name), seat.name[0].upper(), None, None))
        elif alone:
            players.append(Player(index, _("You"), "", None, None))
        else:
            players.append(Player(index, numbered_name(index), str(index + 1), None, None))
    return tuple(players)


def numbered_name(seat: int) -> str:
    """For someone without a name among other people."""
    return _("Player {number}").format(number=seat + 1)


def shown_name(name: str) -> str:
    if len(name) > _SHOWN_NAME:
        name = name[: _SHOWN_NAME - 1] + "…"
    return name if name.isascii() else f"\u2068{name}\u2069"


def write_seats(seats: Sequence[Seat]) -> list[dict[str, str | None]]:
    return [seat._asdict() for seat in seats]


def read_seats(holder: documents.Document) -> tuple[Seat, ...]:
    entries = field(holder, "seats", list)
    if not 2 <= len(entries) <= 6 or not all(isinstance(entry, dict) for entry in entries):
        raise documents.unexpected("seats", entries)
    return tuple(
        Seat(
            documents.short_text(entry, "name", MAX_NAME),
            documents.one_of(entry, "level", (None, *LEVELS)),
        )
        for entry in entries
    )
