"""What the app needs from storage: tables of texts, changed all at once or not at all."""

from collections.abc import Collection, Mapping
from typing import Protocol

TABLES = ("profile", "games", "finished", "results", "damaged")

Address = tuple[str, str]  # a table and a key
Changes = Mapping[Address, str | None]  # None deletes
Expected = Mapping[Address, Collection[str | None]]  # what may be there; None for nothing


class StorageFailed(Exception):
    """Storage is blocked, full or gone."""


class Conflict(Exception):
    """Another tab has changed what this one meant to change."""


class Store(Protocol):
    async def get(self, table: str, key: str) -> str | None: ...

    async def items(self, table: str) -> dict[str, str]: ...

    async def commit(self, changes: Changes, expected: Expected) -> None:
        """Raises `Conflict`, changing nothing, unless every expectation holds."""


class ForgivingStore:
    """A store that keeps in memory what it could not write, and tries again with each commit."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._unwritten: dict[Address, str | None] = {}
        self._expected: dict[Address, Collection[str | None]] = {}
        self.failing = False

    async def get(self, table: str, key: str) -> str | None:
        if (table, key) in self._unwritten:
            return self._unwritten[table, key]
        try:
            return await self._store.get(table, key)
        except StorageFailed:
            self.failing = True
            return None

    async def items(self, table: str) -> dict[str, str]:
        try:
            rows: dict[str, str | None] = {**await self._store.items(table)}
        except StorageFailed:
            self.failing, rows = True, {}
        rows |= {key: text for (owner, key), text in self._unwritten.items() if owner == table}
        return {key: text for key, text in rows.items() if text is not None}

    async def commit(self, changes: Changes, expected: Expected) -> None:
        if any(self._unwritten[at] not in expected[at] for at in expected if at in self._unwritten):
            raise Conflict
        # Storage still holds what was expected before the first write that failed.
        fresh = {at: texts for at, texts in expected.items() if at not in self._unwritten}
        expected, changes = {**fresh, **self._expected}, {**self._unwritten, **changes}
        try:
            await self._store.commit(changes, expected)
        except StorageFailed:
            self._unwritten, self._expected, self.failing = changes, expected, True
        except Conflict:
            self._unwritten, self._expected = {}, {}
            raise
        else:
            self._unwritten, self._expected, self.failing = {}, {}, False
