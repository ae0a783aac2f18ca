"""A store for tests, in place of the browser's database."""

import asyncio

from mas.app.storage.store import Conflict, StorageFailed


class MemoryStore:
    def __init__(self, rows=()):
        self.rows = dict(rows)  # by table and key
        self.blocked = False
        self.full = False
        self.mute = False  # writes are made, but seem to fail

    async def get(self, table, key):
        await self._wait()
        return self.rows.get((table, key))

    async def items(self, table):
        await self._wait()
        return self.table(table)

    async def has_any(self, table):
        return bool(await self.items(table))

    async def commit(self, changes, expected):
        await self._wait()
        if any(self.rows.get(at) not in texts for at, texts in expected.items()):
            raise Conflict
        if self.full:
            raise StorageFailed
        self.rows = {at: text for at, text in {**self.rows, **changes}.items() if text is not None}
        if self.mute:
            raise StorageFailed

    def table(self, table):
        return {key: text for (owner, key), text in self.rows.items() if owner == table}

    async def _wait(self):
        await asyncio.sleep(0)  # lets another tab in, as a real database would
        if self.blocked:
            raise StorageFailed
