"""The app's store, in IndexedDB."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

import js
from pyodide.ffi import JsException, to_js

from mas.app.store import TABLES, Changes, Conflict, Expected, StorageFailed
from page import dom

_NAME = "mas"
_VERSION = 1


class Database:
    def __init__(self) -> None:
        self._connection: Any = None

    async def get(self, table: str, key: str) -> str | None:
        async with self._transaction("readonly", table) as transaction:
            return _as_text(await _outcome(transaction.objectStore(table).get(key)))

    async def items(self, table: str) -> dict[str, str]:
        async with self._transaction("readonly", table) as transaction:
            keys = transaction.objectStore(table).getAllKeys()
            texts = await _outcome(transaction.objectStore(table).getAll())
        return {
            str(key): _as_text(text) or ""
            for key, text in zip(keys.result.to_py(), texts.to_py(depth=1), strict=True)
        }

    async def commit(self, changes: Changes, expected: Expected) -> None:
        tables = {table for table, _key in (*changes, *expected)}
        if not tables:
            return
        async with self._transaction("readwrite", *tables) as transaction:
            found = {at: transaction.objectStore(at[0]).get(at[1]) for at in expected}
            refusal: Exception = StorageFailed()

            # A transaction takes writes only during its own callbacks, so nothing is awaited here.
            def write(_event: Any) -> None:
                nonlocal refusal
                if any(_as_text(found[at].result) not in expected[at] for at in expected):
                    refusal = Conflict()
                    transaction.abort()
                    return
                try:
                    for (table, key), text in changes.items():
                        store = transaction.objectStore(table)
                        store.delete(key) if text is None else store.put(text, key)
                except JsException:
                    transaction.abort()

            # Requests are answered in order, so the reads are done when this one is.
            stop = dom.listen(transaction.objectStore(min(tables)).getKey(""), "success", write)
            completed = await _happens(transaction, "complete", "abort")
            stop()
            if not completed:
                raise refusal

    @asynccontextmanager
    async def _transaction(self, mode: str, *tables: str) -> AsyncIterator[Any]:
        try:
            try:
                transaction = (await self._connect()).transaction(to_js(tables), mode)
            except JsException:
                # Browsers close the connection when storage is wiped or the page has slept.
                self._connection = None
                transaction = (await self._connect()).transaction(to_js(tables), mode)
            yield transaction
        except JsException as error:
            raise StorageFailed from error

    async def _connect(self) -> Any:
        if self._connection is None:
            if not getattr(js, "indexedDB", None):
                raise StorageFailed
            request = js.indexedDB.open(_NAME, _VERSION)
            stop = dom.listen(
                request,
                "upgradeneeded",
                lambda _event: [request.result.createObjectStore(table) for table in TABLES],
            )
            try:
                connection = self._connection = await _outcome(request)
            finally:
                stop()
            dom.listen(connection, "versionchange", lambda _event: connection.close())
        return self._connection


def _as_text(value: Any) -> str | None:
    """Anything but text in the database is damage; as JSON it can still be exported."""
    if value is None or isinstance(value, str):
        return value
    return str(js.JSON.stringify(value))


async def _outcome(request: Any) -> Any:
    if not await _happens(request, "success", "error"):
        raise StorageFailed
    return request.result


async def _happens(target: Any, good: str, bad: str) -> bool:
    """Wait for one of two events, and say whether it was the good one."""
    event: asyncio.Future[bool] = asyncio.Future()

    def settle(happened: Any) -> None:
        if not event.done():
            event.set_result(happened.type == good)

    stops = [dom.listen(target, name, settle) for name in (good, bad)]
    try:
        return await event
    finally:
        for stop in stops:
            stop()
