"""Reading the stored results: thousands at once, with every unreadable one accounted for."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from mas.app import documents
from mas.app.documents import Document
from mas.app.people import Person, people_at
from mas.app.play.match import MAX_TIME, read_away
from mas.app.play.origin import Continued, Origin, read_origin
from mas.app.seats import LEVELS, Seat, read_seats
from mas.engine.errors import MasError
from mas.engine.rules import PRESETS

NO_BOTS = "people"


@dataclass(frozen=True, slots=True, eq=False)
class Outcome:
    """All of a result but which game it was. Games that went the same way share one."""

    variant: str
    seats: tuple[Seat, ...]
    loser: int | None
    skiten: tuple[int, ...]
    assisted: bool
    level: str  # of the strongest bot, or NO_BOTS
    people: dict[Person, int]  # their seats

    @classmethod
    def from_document(cls, document: Document, origin: Origin) -> "Outcome":
        seats = read_seats(document)
        abandoned = documents.one_of(document, "abandoned", (True, False))
        levels = {seat.level for seat in seats}
        return cls(
            documents.one_of(document, "variant", PRESETS),
            seats,
            documents.one_of(document, "loser", (None,) if abandoned else range(len(seats))),
            tuple(documents.numbers(document, "skiten", len(seats))),
            documents.one_of(document, "assisted", (True, False)),
            next((level for level in reversed(LEVELS) if level in levels), NO_BOTS),
            # Imported, or played on from a review: such a game is nobody's result.
            {} if isinstance(origin, Continued) else people_at(seats, read_away(document, seats)),
        )


class Result(NamedTuple):
    time: int
    id: str
    origin: Origin
    outcome: Outcome
    skills: object = None  # as stored: few are ever needed, so they are read only then


class Results(NamedTuple):
    readable: list[Result]  # oldest first
    unreadable: dict[str, MasError]  # by game id


def read_results(rows: Mapping[str, str]) -> Results:
    readable, unreadable = [], {}
    outcomes: dict[str, Outcome] = {}
    for game_id, text in rows.items():
        try:
            document = documents.load(text)
            time = documents.number(document, "updated", MAX_TIME)
            origin = read_origin(document)
            skills = document.pop("skills", None)
            # Checking is the slow part, so rows that differ only in these are checked once.
            document["id"] = document["updated"] = document["label"] = None
            if (rest := repr(document)) not in outcomes:
                outcomes[rest] = Outcome.from_document(document, origin)
            readable.append(Result(time, game_id, origin, outcomes[rest], skills))
        except MasError as error:
            unreadable[game_id] = error
    return Results(sorted(readable), unreadable)
