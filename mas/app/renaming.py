"""Gives a person another name in everything that is stored."""

from collections.abc import Collection, Generator
from contextlib import suppress

from mas.app import documents
from mas.app.documents import Document
from mas.app.people import Person, renamed
from mas.app.phones.party import rename_here
from mas.app.play.match import read_away
from mas.app.seats import read_seats, write_seats
from mas.app.slices import Breathe, result_of
from mas.app.storage.saves import Saves
from mas.app.storage.store import Address, is_game, is_result
from mas.app.storage.tallies import Seating
from mas.engine.errors import MasError
from mas.engine.record import field


async def rename(saves: Saves, person: Person, name: str, breathe: Breathe) -> None:
    """All of their games, or none: raises `MasError` if storage won't take them."""
    held = await saves.everything()
    changes, played = await result_of(_changes(held, person, name), breathe)
    await saves.commit_whole(changes, {at: (held[at],) for at in changes})
    await saves.change_tallies(lambda tallies: tallies.rename(person, name, played))
    await rename_here(saves, person, name)


def _changes(
    held: dict[Address, str], person: Person, name: str
) -> Generator[None, None, tuple[dict[Address, str], Collection[Seating]]]:
    """The texts that change, and every way in which people have sat in them."""
    changes: dict[Address, str] = {}
    played: dict[Seating, None] = {}
    for at, text in held.items():
        if not (is_game(at) or is_result(at)):
            continue
        with suppress(MasError):  # what can't be read is left as it is
            document = documents.load(text)
            holder: Document = document if is_result(at) else field(document, "series", dict)
            seats = read_seats(holder)
            away = read_away(document, seats)
            played[seats, away] = None
            if (changed := renamed(seats, person, name, away)) != seats:
                holder["seats"] = write_seats(changed)
                changes[at] = documents.dump(document)
        yield
    return changes, played
