"""How often each player has been mas, and who deals next, for each group that has played.

A group is the same people with as many bots, in any order. Counts follow the player, so a bot
that is exchanged for another takes its own count along and leaves the others' alone.
"""

import json
from collections.abc import Sequence
from typing import NamedTuple

from mas.app import documents
from mas.app.documents import Document
from mas.app.people import Person, people_at, renamed
from mas.app.play.series import MAX_TALLY, Series
from mas.app.seats import Seat, cast, read_seats, write_seats
from mas.engine.record import field

KEY = "tallies"
FIRST_RELEASE_KEY = "series"  # it kept one tally in all


class Tally(NamedTuple):
    seats: tuple[Seat, ...]  # as the group last sat
    times: dict[str, int]  # by member
    dealer: int
    resets: int = 0  # so that an older backup doesn't undo a reset


class Tallies:
    def __init__(self, tallies: Sequence[Tally] = ()) -> None:
        self._groups: dict[str, Tally] = {}
        for tally in tallies:
            self._unite(tally)

    def series(self, seats: tuple[Seat, ...]) -> Series | None:
        if (tally := self._groups.get(_group(seats))) is None:
            return None
        members, dealer = _members(seats), _members(tally.seats)[tally.dealer]
        times = tuple(tally.times.get(member, 0) for member in members)
        return Series(seats, times, members.index(dealer) if dealer in members else tally.dealer)

    def note(self, series: Series) -> "Tallies":
        old = self._groups.get(_group(series.seats), Tally((), {}, 0))
        times = old.times | dict(zip(_members(series.seats), series.tally, strict=True))
        self._groups[_group(series.seats)] = Tally(series.seats, times, series.dealer, old.resets)
        return self

    def reset(self, seats: tuple[Seat, ...]) -> "Tallies":
        if old := self._groups.get(_group(seats)):
            self._groups[_group(seats)] = old._replace(times={}, resets=old.resets + 1)
        return self

    def carry_over(self, before: tuple[Seat, ...], after: tuple[Seat, ...]) -> "Tallies":
        """The same people sit there under other names. A tally that those have already stays."""
        if (series := self.series(before)) and not self.series(after):
            self.note(series._replace(seats=after))
        return self

    def rename(self, person: Person, name: str) -> "Tallies":
        for tally in list(self._groups.values()):
            seats = renamed(tally.seats, person, name)
            if _group(seats) != _group(tally.seats):
                del self._groups[_group(tally.seats)]
                members = dict(zip(_members(tally.seats), _members(seats), strict=True))
                times = {members.get(member, member): n for member, n in tally.times.items()}
                self._unite(tally._replace(seats=seats, times=times))
        return self

    def __or__(self, other: "Tallies") -> "Tallies":
        return Tallies([*self._groups.values(), *other._groups.values()])

    def _unite(self, tally: Tally) -> None:
        """Two copies of a tally have counted some of the same games, so the higher count holds."""
        ours = self._groups.setdefault(_group(tally.seats), tally)
        if tally.resets == ours.resets:
            higher = {name: max(n, ours.times.get(name, 0)) for name, n in tally.times.items()}
            tally = ours._replace(times=ours.times | higher)
        if tally.resets >= ours.resets:
            self._groups[_group(tally.seats)] = tally

    def to_document(self) -> Document:
        groups = self._groups.values()
        return {"groups": [each._asdict() | {"seats": write_seats(each.seats)} for each in groups]}

    @classmethod
    def from_document(cls, document: Document) -> "Tallies":
        groups = field(document, "groups", list)
        return cls([_read_tally(field({"groups": group}, "groups", dict)) for group in groups])

    @classmethod
    def from_first_release(cls, document: Document) -> "Tallies":
        return cls().note(Series.from_document(document))


def _read_tally(document: Document) -> Tally:
    seats, times = read_seats(document), field(document, "times", dict)
    return Tally(
        seats,
        {member: documents.number(times, member, MAX_TALLY) for member in times},
        documents.number(document, "dealer", len(seats)),
        documents.number(document, "resets", MAX_TALLY),
    )


def _members(seats: Sequence[Seat]) -> list[str]:
    """A name for each seat that stays the same when the seats change places."""
    people = {at: person for person, at in people_at(seats).items()}
    unnamed = [at for at, person in people.items() if isinstance(person, int)]
    return [
        f"unnamed {unnamed.index(at)}"
        if at in unnamed
        else f"person {people[at]}"
        if at in people
        else f"bot {player.name}"
        for at, player in enumerate(cast(seats))
    ]


def _group(seats: Sequence[Seat]) -> str:
    members = zip(_members(seats), seats, strict=True)
    return json.dumps(sorted(member if seat.is_person else "" for member, seat in members))
