"""The app's store, in IndexedDB."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Iterator
from contextlib import ExitStack, suppress
from typing import Any, TypeVar

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import to_js

from mas.app.storage.store import TABLES, Address, Changes, Conflict, Expected, StorageFailed
from page.browser import dom

_NAME = "mas"
_PATIENCE = 10_000  # milliseconds; Safari has been known never to answer
_IMPATIENCE = 300
_PATIENCE_A_ROW = 10
_SLICE = 100  # requests between two chances for the page to paint
_EXISTED = "mas:database"
_TO_DISK = to_js({"durability": "strict"})  # or a flat battery could take moves that were shown

T = TypeVar("T")


class Database:
    def __init__(self) -> None:
        self.was_wiped = False  # whether the browser has removed a database that was there
        self._has_asked = False
        self._opening: asyncio.Future[Any] | None = None
        self._has_opened = False
        self._is_silent = False  # whether the last transaction went unanswered

    async def get(self, table: str, key: str) -> str | None:
        return _as_text(*await self._read(table, lambda rows: [rows.get(key)]))

    async def has_any(self, table: str) -> bool:
        (keys,) = await self._read(table, lambda rows: [rows.getAllKeys(None, 1)])
        return bool(keys.length)

    async def items(self, table: str) -> dict[str, str]:
        keys, texts = await self._read(table, lambda rows: [rows.getAllKeys(), rows.getAll()])
        return {
            str(key): _as_text(text) or ""
            for key, text in zip(keys.to_py(), texts.to_py(depth=1), strict=True)
        }

    async def commit(self, changes: Changes, expected: Expected) -> None:
        if names := {table for table, _key in (*changes, *expected)}:
            size = len(changes) + len(expected)
            await self._transact("readwrite", names, lambda it: _write(it, changes, expected), size)

    async def ask_to_keep(self) -> None:
        """Firefox puts the question to the player, so ask once, when there is something to lose."""
        if not self._has_asked:
            self._has_asked = True
            with suppress(AttributeError, JsException):  # there is no `storage` without HTTPS
                await window.navigator.storage.persist()

    async def is_kept(self) -> bool:
        """Whether the browser has promised not to clear the site's data unasked."""
        with suppress(AttributeError, JsException):
            return bool(await window.navigator.storage.persisted())
        return False

    @property
    def _patience(self) -> int:
        """After one transaction has gone unanswered, the next ones hold up no move."""
        return _IMPATIENCE if self._is_silent else _PATIENCE

    async def _read(self, table: str, ask: Callable[[Any], list[Any]]) -> list[Any]:
        async def read(transaction: Any) -> list[Any]:
            requests = ask(transaction.objectStore(table))
            if not await _happens(requests[-1], "success", "error", transaction.db):
                raise StorageFailed
            return [request.result for request in requests]

        return await self._transact("readonly", [table], read)

    async def _transact(
        self, mode: str, tables: Iterable[str], work: Callable[[Any], Awaitable[T]], size: int = 0
    ) -> T:
        """Browsers break the connection when storage is wiped or the page has slept."""
        for _attempt in range(2):
            connection = None
            try:
                connection = await self._connect()
                transaction = connection.transaction(to_js(list(tables)), mode, _TO_DISK)
                return await self._in_time(work(transaction), transaction, size)
            except (JsException, StorageFailed):
                if connection is None:
                    break
                self._opening = None
                connection.close()
                if self._is_silent:
                    break
        raise StorageFailed

    async def _in_time(self, work: Awaitable[T], transaction: Any, size: int) -> T:
        patience = self._patience + size * _PATIENCE_A_ROW
        try:
            async with asyncio.timeout(None) as deadline:
                alarm = window.AbortSignal.timeout(patience)
                with dom.listen(alarm, "abort", lambda _event: deadline.reschedule(0)):
                    result = await work
        except TimeoutError:
            self._is_silent = True
            transaction.abort()
            raise StorageFailed from None
        self._is_silent = False
        return result

    async def _connect(self) -> Any:
        if self._opening is None:
            self._opening = self._open()
        if connection := await asyncio.shield(self._opening):
            return connection
        raise StorageFailed

    def _open(self) -> "asyncio.Future[Any]":
        """The connection, or None if it is refused or late."""
        if not getattr(window, "indexedDB", None):
            raise StorageFailed
        # Without a version, so that a database which a later release has upgraded opens too.
        request = window.indexedDB.open(_NAME)
        opening: asyncio.Future[Any] = asyncio.Future()

        def give_up(_event: Any) -> None:
            if not opening.done():
                opening.set_result(None)

        def refused(event: Any) -> None:
            give_up(event)
            self._opening = None

        def opened(_event: Any) -> None:
            connection = request.result
            dom.listen(connection, "versionchange", lambda _event: connection.close())
            self._has_opened = True
            self._opening = asyncio.Future() if opening.done() else opening
            self._opening.set_result(connection)

        # The listeners stay, since an answer that comes late is still of use.
        dom.listen(request, "upgradeneeded", lambda _event: self._create(request.result))
        dom.listen(request, "success", opened)
        dom.listen(request, "error", refused)
        dom.listen(window.AbortSignal.timeout(self._patience), "abort", give_up)
        return opening

    def _create(self, connection: Any) -> None:
        for table in TABLES:
            connection.createObjectStore(table)
        self.was_wiped |= bool(dom.note("localStorage", _EXISTED, "1")) or self._has_opened


async def _write(transaction: Any, changes: Changes, expected: Expected) -> None:
    tables = {name: transaction.objectStore(name) for name in transaction.objectStoreNames}
    slices = _requests(tables, changes, expected)
    refusal: Exception = StorageFailed()

    # A transaction takes requests only during its own callbacks, so nothing is awaited.
    def go_on(_event: Any = None) -> None:
        nonlocal refusal
        try:
            if last_request := next(slices, None):
                listening.push(dom.listen(last_request, "success", go_on))
        except Exception as error:  # left alone, the half that is done would be committed
            refusal = error
            transaction.abort()

    with ExitStack() as listening:
        go_on()
        if not await _happens(transaction, "complete", "abort", transaction.db):
            is_taken = transaction.error and transaction.error.name == "ConstraintError"
            raise Conflict if is_taken else refusal


def _requests(tables: dict[str, Any], changes: Changes, expected: Expected) -> Iterator[Any]:
    """Check, then write. Yields a request to wait for after each slice; they end in order."""
    # `add` refuses a key that is taken, which spares a large import from reading each one first.
    new = {at for at, texts in expected.items() if set(texts) == {None} and changes.get(at)}
    checks = [at for at in expected if at not in new]
    for start in range(0, len(checks), _SLICE):
        reads = {at: tables[at[0]].get(at[1]) for at in checks[start : start + _SLICE]}
        yield [*reads.values()][-1]
        if any(_as_text(read.result) not in expected[at] for at, read in reads.items()):
            raise Conflict

    def write(at: Address) -> Any:
        rows, key, text = tables[at[0]], at[1], changes[at]
        if text is None:
            return rows.delete(key)
        return rows.add(text, key) if at in new else rows.put(text, key)

    places = list(changes)
    for start in range(0, len(places), _SLICE):
        first, *_others = map(write, places[start : start + _SLICE])
        if start + _SLICE < len(places):
            yield first  # so the disk has the others to work on while the next slice is made


def _as_text(value: Any) -> str | None:
    """Anything but text in the database is damage; as JSON it can still be exported."""
    if value is None or isinstance(value, str):
        return value
    return str(window.JSON.stringify(value))


async def _happens(target: Any, good: str, bad: str, connection: Any) -> bool:
    """Wait for one of two events, or for the connection to close. Says if it was the good one."""
    event: asyncio.Future[bool] = asyncio.Future()

    def settle(happened: Any) -> None:
        if not event.done():
            event.set_result(happened.type == good)

    with dom.listen(target, f"{good} {bad}", settle), dom.listen(connection, "close", settle):
        return await event
