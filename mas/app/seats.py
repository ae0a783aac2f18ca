"""Who sits at the table: people by name, and bots, each with a name, a face and a level."""

from collections.abc import Sequence
from typing import NamedTuple

from mas.app import documents
from mas.app.language.texts import N_, _
from mas.bots.ladder import RUNGS
from mas.engine.record import field

LEVELS = {
    "beginner": N_("Beginner"),
    "lisa": N_("Novice"),
    "olle": N_("Keen"),
    "casual": N_("Casual"),
    "nisse": N_("Regular"),
    "karin": N_("Crafty"),
    "skilled": N_("Skilled"),
    "greta": N_("Veteran"),
    "anders": N_("Expert"),
    "master": N_("Master"),
}
MAX_NAME = 500
_SHOWN_NAME = 18

_FACES = {rung.level: face for face, rung in enumerate(RUNGS)}
PEOPLE_FACES = range(10, 18)  # they follow the bots' in web/art/faces.svg


class Seat(NamedTuple):
    """A person, whose name may be empty, or a bot of some level."""

    name: str = ""
    level: str | None = None
    # A person's choice, or which of the ten a bot is: if unsaid, the nearest one that is free.
    face: int | None = None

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

    @property
    def strength(self) -> str:
        """A bot's level in words. A second bot of one level is not its usual self, and says so."""
        if self.level is None:
            return ""
        if self.face == _FACES[self.level]:
            return _(LEVELS[self.level])
        return _("Like {name}").format(name=RUNGS[_FACES[self.level]].name)


def bot_seat(level: str) -> Seat:
    """The one of the ten who plays at this level."""
    return Seat(level=level, face=_FACES[level])


def with_faces(seats: Sequence[Seat]) -> list[Seat]:
    """The same seats, in which every bot stays who it is when others come and go."""
    faced = list(seats)
    for index, seat in enumerate(seats):
        if seat.level is not None and seat.face is None:
            faced[index] = seat._replace(face=_free_face(faced, seat.level))
    return faced


def another_bot(seats: Sequence[Seat], level: str) -> Seat:
    """Of those who are not at the table, the nearest in strength to a level."""
    return bot_seat(RUNGS[_free_face(with_faces(seats), level)].level)


def _free_face(seats: Sequence[Seat], level: str) -> int:
    names = (
        seat.name if seat.is_person or seat.face is None else RUNGS[seat.face].name
        for seat in seats
    )
    taken = set(map(str.casefold, names))
    free = [face for face, rung in enumerate(RUNGS) if rung.name.casefold() not in taken]
    return min(free, key=lambda face: abs(face - _FACES[level]))


def cast(seats: Sequence[Seat]) -> tuple[Player, ...]:
    alone = sum(seat.is_person for seat in seats) == 1
    names = {seat.name.casefold() for seat in seats}
    players = []
    for index, seat in enumerate(with_faces(seats)):
        if seat.level is not None and seat.face is not None:
            name = RUNGS[seat.face].name
            name += " (bot)" if name.casefold() in names else ""
            initial = ""
        elif seat.name:
            name, initial = shown_name(seat.name), seat.name[0].upper()
        elif alone:
            name, initial = _("You"), ""
        else:
            name, initial = numbered_name(index), str(index + 1)
        players.append(Player(index, name, initial, seat.level, seat.face))
    return tuple(players)


def numbered_name(seat: int) -> str:
    """For someone without a name among other people."""
    return _("Player {number}").format(number=seat + 1)


def shown_name(name: str) -> str:
    if len(name) > _SHOWN_NAME:
        name = name[: _SHOWN_NAME - 1] + "…"
    return name if name.isascii() else f"\u2068{name}\u2069"


def write_seats(seats: Sequence[Seat]) -> list[documents.Document]:
    return [
        {"name": name, "level": level} | ({} if face is None else {"face": face})
        for name, level, face in seats
    ]


def read_seats(holder: documents.Document) -> tuple[Seat, ...]:
    entries = field(holder, "seats", list)
    if not 2 <= len(entries) <= 6 or not all(isinstance(entry, dict) for entry in entries):
        raise documents.unexpected("seats", entries)
    return tuple(map(_read_seat, entries))


def _read_seat(entry: documents.Document) -> Seat:
    name = documents.short_text(entry, "name", MAX_NAME)
    level = documents.one_of(entry, "level", (None, *LEVELS))
    faces = tuple(PEOPLE_FACES if level is None else range(len(RUNGS)))
    return Seat(name, level, documents.one_of(entry, "face", faces) if "face" in entry else None)
