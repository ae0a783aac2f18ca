"""Who is the same person from one game to the next."""

from collections.abc import Sequence

from mas.app.seats import MAX_NAME, Seat

# A name in lower case; for the unnamed, "" against bots and the seat among other people.
Person = str | int


def person_named(name: str) -> str:
    return name.strip().casefold()


def people_at(seats: Sequence[Seat], away: Sequence[int] = ()) -> dict[Person, int]:
    """Each person's seat, but for those who played on other phones."""
    sitting = [at for at, seat in enumerate(seats) if seat.is_person and at not in away]
    people: dict[Person, int] = {}
    for at in sitting:
        name = person_named(seats[at].name)
        nameless = len(sitting) > 1 and (not name or name in people)
        people[at if nameless else name] = at
    return people


def with_distinct_names(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """A second Anna becomes "Anna 2"."""
    taken = {person_named(seat.name) for seat in seats}
    distinct = list(seats)
    for person, at in people_at(seats).items():
        if isinstance(person, int) and seats[at].name:
            names = (f"{seats[at].name[: MAX_NAME - 2]} {number}" for number in range(2, 9))
            name = next(name for name in names if person_named(name) not in taken)
            distinct[at] = seats[at]._replace(name=name)
            taken.add(person_named(name))
    return tuple(distinct)


def with_faces_from(known: Sequence[Seat], seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """People who have chosen a face at one table keep it at another."""
    faces = {person: known[at].face for person, at in people_at(known).items()}
    faced = list(seats)
    for person, at in people_at(seats).items():
        faced[at] = seats[at]._replace(face=faces.get(person, seats[at].face))
    return tuple(faced)


def renamed(
    seats: Sequence[Seat], person: Person, name: str, away: Sequence[int] = ()
) -> tuple[Seat, ...]:
    """Unchanged if the person isn't there, or sits beside someone else of that name."""
    at = people_at(seats, away).get(person)
    if people_at(seats).get(person_named(name), at) != at:
        return tuple(seats)
    return tuple(seat._replace(name=name) if i == at else seat for i, seat in enumerate(seats))
