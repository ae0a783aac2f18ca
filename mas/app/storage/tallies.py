"""How often each player has been mas, and who deals next, for each group that has played.

A group is the same people with as many bots, in any order. Counts follow the player, so a bot
that is exchanged for another takes its own count along and leaves the others' alone.
"""

import json
from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

from mas.app import documents
from mas.app.documents import Document
from mas.app.people import Person, people_at, renamed
from mas.app.play.match import Match
from mas.app.play.series import MAX_TALLY, Series
from mas.app.seats import Seat, cast, read_seats, write_seats
from mas.engine.record import field

KEY = "tallies"
FIRST_RELEASE_KEY = "series"  # it kept one tally in all

Seating = tuple[tuple[Seat, ...], tuple[int, ...]]  # a game's seats, and those on other phones


class Tally(NamedTuple):
    seats: tuple[Seat, ...]  # as the group last sat
    times: Counter[str]  # by member
    dealer: int
    resets: int  # so that an older backup doesn't undo a reset
    copied: Counter[str]  # the times that another tally has too; see `carry_over`


class Tallies:
    def __init__(self, tallies: Sequence[Tally] = ()) -> None:
        self._groups: dict[str, Tally] = {}
        for tally in tallies:
            self._unite(tally)

    def series(self, seats: tuple[Seat, ...]) -> Series | None:
        if (tally := self._groups.get(_group(seats))) is None:
            return None
        members, dealer = _members(seats), _members(tally.seats)[tally.dealer]
        times = tuple(tally.times[member] for member in members)
        return Series(seats, times, members.index(dealer) if dealer in members else tally.dealer)

    def note(self, series: Series) -> "Tallies":
        seats, times, dealer = series
        old = self._groups.get(_group(seats), Tally(seats, Counter(), dealer, 0, Counter()))
        counts = Counter({**old.times, **dict(zip(_members(seats), times, strict=True))})
        self._groups[_group(seats)] = old._replace(seats=seats, times=counts, dealer=dealer)
        return self

    def count(self, match: Match, instead_of: int | None) -> "Tallies":
        """Add a game's mas, in place of an earlier guess. The game gets the tally before it."""
        assert match.loser is not None
        if series := self.series(match.seats):
            times = (max(0, n - (seat == instead_of)) for seat, n in enumerate(series.tally))
            match.series = match.series._replace(tally=tuple(times))
        return self.note(match.series.after(match.loser))

    def reset(self, seats: tuple[Seat, ...]) -> "Tallies":
        if old := self._groups.get(_group(seats)):
            self._groups[_group(seats)] = old._replace(
                times=Counter(), resets=old.resets + 1, copied=Counter()
            )
        return self

    def carry_over(self, before: tuple[Seat, ...], after: tuple[Seat, ...]) -> "Tallies":
        """The same people may sit there under other names: give those a copy, if they have none."""
        if (series := self.series(before)) and not self.series(after):
            self.note(series._replace(seats=after))
            for group in (_group(before), _group(after)):
                self._groups[group] = self._groups[group]._replace(copied=self._groups[group].times)
        return self

    def rename(self, person: Person, name: str, played: Collection[Seating]) -> "Tallies":
        """A tally goes where its games go, since only they tell who was on another phone."""
        unplayed = dict(self._groups)
        for seats, away in played:
            unplayed.pop(_group(seats), None)
            self._move(seats, renamed(seats, person, name, away))
        for tally in unplayed.values():
            self._move(tally.seats, renamed(tally.seats, person, name))
        return self

    def _move(self, before: tuple[Seat, ...], after: tuple[Seat, ...]) -> None:
        """Add a group's tally to the one that it has under other names."""
        if _group(before) == _group(after) or not (series := self.series(before)):
            return
        old = self._groups.pop(_group(before))
        members = dict(zip(_members(before), _members(after), strict=True))
        times, copied = (
            Counter({members.get(member, member): n for member, n in counts.items()})
            for counts in (old.times, old.copied)
        )
        tally = Tally(after, times, series.dealer, old.resets, copied)
        if ours := self._groups.get(_group(after)):
            both = ours.times + times - (ours.copied & copied)
            tally = ours._replace(times=both, copied=ours.copied | copied)
        self._groups[_group(after)] = tally

    def __or__(self, other: "Tallies") -> "Tallies":
        return Tallies([*self._groups.values(), *other._groups.values()])

    def _unite(self, tally: Tally) -> None:
        """Two copies of a tally have counted some of the same games, so the higher count holds."""
        ours = self._groups.setdefault(_group(tally.seats), tally)
        if tally.resets == ours.resets:
            tally = ours._replace(times=ours.times | tally.times, copied=ours.copied | tally.copied)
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
    seats = read_seats(document)
    return Tally(
        seats,
        _read_counts(document, "times"),
        documents.number(document, "dealer", len(seats)),
        documents.number(document, "resets", MAX_TALLY),
        _read_counts({"copied": {}, **document}, "copied"),
    )


def _read_counts(document: Document, name: str) -> Counter[str]:
    counts = field(document, name, dict)
    return Counter({member: documents.number(counts, member, MAX_TALLY) for member in counts})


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
