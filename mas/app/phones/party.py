"""Who belongs to a table of phones, and what each phone stores to find its way back to it."""

import os
from dataclasses import dataclass, field
from typing import get_args

from mas.app import documents
from mas.app.documents import Document
from mas.app.people import Person, person_named, renamed
from mas.app.phones.checks import tidy_name
from mas.app.phones.messages import StandIn
from mas.app.play.match import MAX_TIME, Match, now
from mas.app.seats import MAX_NAME, Seat, read_seats, write_seats
from mas.app.settings import Settings
from mas.app.storage.saves import Saves
from mas.engine import record

MAX_OWED = 5

_ENTRY = "phones"  # in the profile: {"party": …, "keys": …, "name": …}
_KEPT_KEYS = 8
_EVENING = 3 * 3600 * 1000  # milliseconds for which a party between games can be taken up again


def new_key() -> str:
    return os.urandom(16).hex()


@dataclass(eq=False)
class Place:
    """A guest, a bot, or someone on the host's phone."""

    seat: Seat
    key: str = ""  # only a guest has one
    stand_in: StandIn = ""
    # By id, the games that the guest has yet to get: their seat, and whether a bot played it.
    owed: dict[str, tuple[int, bool]] = field(default_factory=dict)

    @property
    def is_on_host(self) -> bool:
        return self.seat.is_person and (not self.key or self.stand_in == "host")


@dataclass(eq=False)
class Party:
    places: list[Place]
    table: int = field(default_factory=lambda: int.from_bytes(os.urandom(3)))
    game: str = ""  # the latest one dealt
    updated: int = 0

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(place.seat for place in self.places)

    @property
    def guests(self) -> list[Place]:
        return [place for place in self.places if place.key]

    def to_document(self) -> Document:
        return {
            "seats": write_seats(self.seats),
            "places": [
                {"key": place.key, "stand_in": place.stand_in, "owed": dict(place.owed)}
                for place in self.places
            ],
            "table": self.table,
            "game": self.game,
            "updated": self.updated,
        }

    @classmethod
    def from_document(cls, document: Document) -> "Party":
        seats, entries = read_seats(document), record.field(document, "places", list)
        if len(seats) != len(entries) or not all(isinstance(entry, dict) for entry in entries):
            raise documents.unexpected("places", entries)
        return cls(
            list(map(_read_place, seats, entries)),
            documents.number(document, "table", 1 << 24),
            documents.short_text(document, "game", 64),
            documents.number(document, "updated", MAX_TIME),
        )


async def party_for(saves: Saves, host: Seat) -> Party:
    """The party that a restart has interrupted between games, or a new one."""
    party = await saves.read(_ENTRY, _read_party)
    if party and now() - party.updated < _EVENING and party.game not in await saves.unfinished():
        return party
    return Party([Place(host)])


async def party_of(saves: Saves, match: Match) -> Party:
    """Without the stored one, each guest needs the host's consent to get their seat back."""
    party = await saves.read(_ENTRY, _read_party)
    if party and party.game == match.id and party.seats[: len(match.seats)] == match.seats:
        return party
    places = [Place(seat) for seat in match.seats]
    for seat in match.away:
        places[seat].key, places[seat].owed = new_key(), {match.id: (seat, False)}
    return Party(places, game=match.id)


async def store_party(saves: Saves, party: Party, *, is_over: bool = False) -> None:
    """A party without guests is nothing to come back to, and leaves the one before alone."""
    party.updated = 0 if is_over else now()

    def changed(old: Document | None) -> Document:
        stored = (old or {}).get("party")
        if party.guests:
            stored = party.to_document()
        elif isinstance(stored, dict) and stored.get("table") == party.table:
            stored = None
        return (old or {}) | {"party": stored}

    await saves.update(_ENTRY, dict, changed)


async def key_for(saves: Saves, table: int) -> str:
    """A guest's secret. Each table gets its own, so no host can use it at another one."""
    keys = await saves.read(_ENTRY, _read_keys) or {}
    key = keys.pop(str(table), None) or new_key()
    kept = dict([*keys.items(), (str(table), key)][-_KEPT_KEYS:])
    await saves.update(_ENTRY, dict, lambda old: (old or {}) | {"keys": kept})
    return key


async def own_seat(saves: Saves, settings: Settings) -> Seat:
    """The first person on the start screen, under the name last given at a table of phones."""
    seat = settings.first_person
    name = await saves.read(_ENTRY, _read_name)
    return seat._replace(name=tidy_name(name or seat.name))


async def remember_name(saves: Saves, name: str) -> None:
    await saves.update(_ENTRY, dict, lambda old: (old or {}) | {"name": name})


async def rename_here(saves: Saves, person: Person, name: str) -> None:
    """Follow a renamed person, in the name that this phone goes by and in its party."""
    if (own := await saves.read(_ENTRY, _read_name)) and person_named(own) == person:
        await remember_name(saves, name)
    if party := await saves.read(_ENTRY, _read_party):
        away = [seat for seat, place in enumerate(party.places) if place.key]
        seats = write_seats(renamed(party.seats, person, name, away))
        stored = party.to_document() | {"seats": seats}
        await saves.update(_ENTRY, dict, lambda old: (old or {}) | {"party": stored})


def _read_name(entry: Document) -> str:
    return documents.short_text({"name": "", **entry}, "name", MAX_NAME)


def _read_party(entry: Document) -> Party | None:
    return Party.from_document(record.field(entry, "party", dict)) if entry.get("party") else None


def _read_keys(entry: Document) -> dict[str, str]:
    keys = record.field({"keys": {}, **entry}, "keys", dict)
    return {table: documents.short_text(keys, table, 32) for table in keys}


def _read_place(seat: Seat, entry: Document) -> Place:
    place = Place(
        seat,
        documents.short_text(entry, "key", 32),
        documents.one_of(entry, "stand_in", get_args(StandIn)),
    )
    for game, debt in record.field(entry, "owed", dict).items():
        match debt:
            case [int(number), bool(assisted)]:
                place.owed[game] = number, assisted
            case _:
                raise documents.unexpected("owed", debt)
    return place
