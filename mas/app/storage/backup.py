"""Everything stored as one file, and that file merged in again. See docs/saves.md."""

import json
from collections.abc import Awaitable, Callable, Iterator

from mas.app import documents
from mas.app.documents import FORMAT, MAX_RECORD_BYTES, MEGABYTE, BadDocument
from mas.app.language.texts import N_
from mas.app.slices import last_answer
from mas.app.storage.library import GONE, Library
from mas.app.storage.merging import Merge
from mas.app.storage.records import is_backup
from mas.app.storage.store import TABLES, Address, Conflict, StorageFailed, former_place
from mas.engine.errors import MasError, excerpt
from mas.engine.game import Game
from mas.engine.record import field

MAX_BYTES = 100 * MEGABYTE
_HEAD = 4096

Entries = dict[Address, str]
Progress = Callable[[float], Awaitable[None]]  # called between slices, with the share done


async def export(library: Library) -> str:
    """Each entry goes in as the text that is stored, so damaged and newer ones come along."""
    tables = {table: await library.store.items(table) for table in TABLES}
    return json.dumps({"backup": "mas", "format": FORMAT, **tables}, indent=1)


def read_file(content: bytes) -> Entries | Game:
    """A backup's entries, not yet validated, or a record's game. Raises `MasError`."""
    # Only a backup may be large, and it says what it is at the top, in UTF-16 too.
    may_be_large = b'"backup"' in content[:_HEAD].replace(b"\0", b"")
    documents.check_size(len(content), MAX_BYTES if may_be_large else MAX_RECORD_BYTES)
    parsed = documents.parse_file(content)
    if not is_backup(parsed):
        return Game.from_record(parsed)
    documents.one_of(documents.opened(parsed), "backup", ("mas",))
    entries = {
        (table, key): text for table in TABLES for key, text in field(parsed, table, dict).items()
    }
    for (table, key), text in entries.items():
        if not isinstance(text, str):
            raise documents.unexpected(f"{table}/{excerpt(key)}", text)
    return entries


async def plan(library: Library, entries: Entries, progress: Progress) -> Merge:
    """Validate every entry and work out what would change, without changing anything."""
    merge = await _merge_into(library)
    done = 0

    def steps() -> Iterator[None]:
        nonlocal done
        yield
        for at, text in entries.items():
            merge.take(at, text)
            done += 1
            yield

    await last_answer(steps(), lambda: progress(done / len(entries)))
    return merge


async def apply(library: Library, merge: Merge) -> None:
    """Make all of the changes, or raise `MasError` and make none."""
    try:
        await library.commit_whole(merge.changes, merge.expected)
    except StorageFailed:
        raise MasError(N_("Storage is blocked or full, so nothing was imported")) from None
    except Conflict:
        raise MasError(N_("A game went on in another tab meanwhile. Try again")) from None


async def put_back(library: Library, aside_key: str) -> None:
    """Return a game that was set aside. Raises `MasError` if it still can't be read."""
    text = await library.store.get("damaged", aside_key)
    if text is None:
        raise BadDocument(GONE)
    merge = await _merge_into(library)
    merge.take(former_place(aside_key), text)
    if merge.faults:
        raise merge.faults[0][1]
    merge.changes["damaged", aside_key] = None
    await apply(library, merge)


async def _merge_into(library: Library) -> Merge:
    held: Entries = {}
    for table in TABLES:
        held |= {(table, key): text for key, text in (await library.store.items(table)).items()}
    return Merge(held)
