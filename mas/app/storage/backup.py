"""Everything stored as one file, and that file merged in again. See docs/storage.md."""

import json
import time
from collections.abc import Awaitable, Callable
from typing import NamedTuple

from mas.app import documents
from mas.app.documents import FORMAT, MAX_RECORD_BYTES, MEGABYTE, BadDocument
from mas.app.language.texts import N_
from mas.app.storage.merging import Merge
from mas.app.storage.records import is_backup
from mas.app.storage.saves import GONE, Saves
from mas.app.storage.store import TABLES, Address, former_place
from mas.engine.errors import excerpt
from mas.engine.game import Game
from mas.engine.record import field

MAX_BYTES = 100 * MEGABYTE
MAX_FAULTS = 1000
CONTENTS = {  # of each table, in words
    "profile": N_("settings and progress"),
    "games": N_("unfinished games"),
    "finished": N_("history"),
    "results": N_("history"),
    "damaged": N_("data set aside"),
}
_HEAD = 4096
_SLICE_SECONDS = 0.08  # only a progress bar moves meanwhile
_TOO_DAMAGED = N_("More than {limit} parts of this backup can’t be read, so none was imported")

Entries = dict[Address, str]
Progress = Callable[[float], Awaitable[None]]  # called between slices, with the share done


class Backup(NamedTuple):
    text: str
    lacks: list[str]  # the tables that could not be read


async def export(saves: Saves) -> Backup:
    """Each entry goes in as the text that is stored, so damaged and newer ones come along."""
    read = {table: await saves.store.read_table(table) for table in TABLES}
    tables = {table: rows for table, (rows, _is_whole) in read.items()}
    lacks = [table for table, (_rows, is_whole) in read.items() if not is_whole]
    head = {"backup": "mas", "format": FORMAT} | ({"lacks": lacks} if lacks else {})
    return Backup(json.dumps(head | tables, indent=1), lacks)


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


async def plan(saves: Saves, entries: Entries, progress: Progress) -> Merge:
    """Validate every entry and work out what would change, without changing anything."""
    merge, rested = Merge(await saves.everything()), time.monotonic()
    for done, (at, text) in enumerate(entries.items(), 1):
        merge.take(at, text)
        if len(merge.faults) > MAX_FAULTS:
            raise BadDocument(_TOO_DAMAGED, limit=MAX_FAULTS)
        if time.monotonic() - rested >= _SLICE_SECONDS:
            await progress(done / len(entries))
            rested = time.monotonic()
    return merge


async def put_back(saves: Saves, aside_key: str) -> None:
    """Return a game that was set aside. Raises `MasError` if it still can't be read."""
    text = await saves.store.get("damaged", aside_key)
    if text is None:
        raise BadDocument(GONE)
    merge = Merge(await saves.everything())
    merge.take(former_place(aside_key), text)
    if merge.faults:
        raise merge.faults[0][1]
    merge.changes["damaged", aside_key] = None
    await saves.commit_whole(merge.changes, merge.expected)
