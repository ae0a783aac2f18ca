"""What a player has done, such as lessons or puzzles: named sets of ids that only grow."""

from collections.abc import Iterable

from mas.app import documents
from mas.app.documents import Document
from mas.app.storage.saves import Saves
from mas.engine.record import field

PREFIX = "progress/"
_MAX_ID = 200


async def done(saves: Saves, name: str) -> frozenset[str]:
    return await saves.read(PREFIX + name, from_document) or frozenset()


async def add(saves: Saves, name: str, *ids: str) -> None:
    await saves.update(PREFIX + name, from_document, lambda old: to_document([*(old or ()), *ids]))


def to_document(ids: Iterable[str]) -> Document:
    return {"done": sorted(set(ids))}


def from_document(document: Document) -> frozenset[str]:
    return frozenset(
        documents.short_text({"done": entry}, "done", _MAX_ID)
        for entry in field(document, "done", list)
    )
