"""What the app needs from storage: tables of texts, changed all at once or not at all."""

from binascii import crc32
from collections.abc import Awaitable, Collection, Mapping
from typing import Protocol, TypeVar

TABLES = ("profile", "games", "finished", "results", "damaged")
GAME_TABLES = ("games", "finished")

Value = TypeVar("Value")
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

    async def has_any(self, table: str) -> bool: ...

    async def commit(self, changes: Changes, expected: Expected) -> None:
        """Raises `Conflict`, changing nothing, unless every expectation holds."""


def kept_aside(at: Address, text: str) -> dict[Address, str | None]:
    """A change that keeps a text, under a key that a later text from there won't take."""
    checksum = crc32(text.encode(errors="surrogatepass"))
    return {("damaged", f"{at[0]}/{at[1]}/{checksum:08x}"): text}


def is_game(at: Address) -> bool:
    return at[0] in GAME_TABLES


def is_result(at: Address) -> bool:
    return at[0] == "results"


def former_place(aside_key: str) -> Address:
    """Where a text that is kept aside came from."""
    table, _slash, rest = aside_key.partition("/")
    return table, rest.rpartition("/")[0]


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
        return await self._unless_failing(self._store.get(table, key))

    async def items(self, table: str) -> dict[str, str]:
        return (await self.read_table(table))[0]

    async def read_table(self, table: str) -> tuple[dict[str, str], bool]:
        """The rows, and whether that is all of them."""
        stored = await self._unless_failing(self._store.items(table))
        rows: dict[str, str | None] = {**(stored or {})}
        rows |= {key: text for (owner, key), text in self._unwritten.items() if owner == table}
        return {key: text for key, text in rows.items() if text is not None}, stored is not None

    async def has_any(self, table: str) -> bool:
        if any(owner == table and text for (owner, _key), text in self._unwritten.items()):
            return True
        return bool(await self._unless_failing(self._store.has_any(table)))

    async def commit(self, changes: Changes, expected: Expected) -> None:
        try:
            await self.commit_or_fail(changes, expected)
        except StorageFailed:
            # A write that gave no answer may have been made all the same.
            maybe = {
                at: (*texts, changes.get(at)) for at, texts in expected.items() if at in changes
            }
            self._expected = self._with_backlog({**expected, **maybe})
            self._unwritten |= changes
            self.failing = True

    async def commit_or_fail(self, changes: Changes, expected: Expected) -> None:
        """For changes so large that, kept in memory, they could hold up every later move."""
        while True:
            if any(
                self._unwritten[at] not in expected[at] for at in expected.keys() & self._unwritten
            ):
                raise Conflict
            try:
                await self._store.commit(
                    {**self._unwritten, **changes}, self._with_backlog(expected)
                )
            except Conflict:
                if not await self._keep_overtaken_aside():
                    raise
            else:
                self._unwritten, self._expected, self.failing = {}, {}, False
                return

    async def _unless_failing(self, reading: Awaitable[Value]) -> Value | None:
        try:
            return await reading
        except StorageFailed:
            self.failing = True
            return None

    def _with_backlog(self, expected: Expected) -> dict[Address, Collection[str | None]]:
        """Storage still holds what was expected before the first write that failed."""
        return {at: expected[at] for at in expected if at not in self._unwritten} | self._expected

    async def _keep_overtaken_aside(self) -> bool:
        """Set aside unwritten data whose place another tab has taken. Says if there was any."""
        overtaken = {
            at[1] for at, texts in self._expected.items() if await self._store.get(*at) not in texts
        }
        # By key, since a game's text and its result stand or fall together.
        self._expected = {
            at: texts for at, texts in self._expected.items() if at[1] not in overtaken
        }
        for at in [at for at in self._unwritten if at[1] in overtaken]:
            if (text := self._unwritten.pop(at)) is not None and at[0] != "results":
                self._unwritten |= kept_aside(at, text)
        return bool(overtaken)
