"""Everything a player has stored: settings, unfinished games and history. See docs/saves.md."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any, TypeVar

from mas.app import documents
from mas.app.documents import Document, NewerDocument
from mas.app.language.texts import N_
from mas.app.play.match import Match
from mas.app.play.origin import Own
from mas.app.play.series import Series
from mas.app.settings import Settings
from mas.app.storage.store import (
    Address,
    Changes,
    Conflict,
    Expected,
    ForgivingStore,
    Store,
    kept_aside,
)
from mas.engine.errors import MasError

Value = TypeVar("Value")
GONE = N_("This game is no longer stored on this device")
OPEN_GAME = ("profile", "open")
_SERIES = ("profile", "series")


def read_match(game_id: str, text: str) -> Match:
    """Raises `MasError` if the text is damaged, or from a newer release."""
    match = Match.from_document(documents.load(text))
    match.id, match.stored = game_id, text
    return match


def filing(match: Match, text: str) -> dict[Address, str | None]:
    """The changes that store a game. Its result shares its key, and so counts once."""
    if not match.over:
        return {("games", match.id): text}
    return {
        ("games", match.id): None,
        ("finished", match.id): text,
        ("results", match.id): documents.dump(match.to_result()),
    }


def caught_up(series: Series, other: Series | None) -> Series:
    """A tally with the games that the same players have finished elsewhere meanwhile."""
    if other is None or other.seats != series.seats:
        return series
    return series._replace(tally=tuple(map(max, series.tally, other.tally)))


class Library:
    def __init__(self, store: Store) -> None:
        self.store = ForgivingStore(store)
        self.faults: dict[str, MasError] = {}  # profile entries that could not be read, by key
        self.unopened: str | None = None  # the unfinished game that last failed to load
        self._writing = asyncio.Lock()

    @property
    def failing(self) -> bool:
        return self.store.failing

    async def unfinished(self) -> dict[str, str]:
        """The stored text of each unfinished game, by its id."""
        return await self.store.items("games")

    async def results(self) -> dict[str, str]:
        return await self.store.items("results")

    async def kept_aside(self) -> dict[str, str]:
        return await self.store.items("damaged")

    async def read(self, key: str, parse: Callable[[Document], Value]) -> Value | None:
        """An entry of the profile, or None if it is missing or can't be read."""
        return self._parsed(key, await self.store.get("profile", key), parse)

    async def update(
        self,
        key: str,
        parse: Callable[[Document], Value],
        change: Callable[[Value | None], Document],
    ) -> None:
        """Change an entry of the profile as it stands now, whichever tab wrote it last."""

        async def write() -> None:
            while True:
                old = await self.store.get("profile", key)
                new = change(self._parsed(key, old, parse))
                try:
                    changes = self._replacing(key, old, new)
                    return await self.store.commit(changes, {("profile", key): (old,)})
                except Conflict:
                    continue

        await self._in_order(write())

    async def settings(self) -> Settings:
        return await self.read("settings", Settings.from_document) or Settings()

    async def change_settings(self, change: Callable[[Settings], Settings]) -> None:
        def changed(old: tuple[Document, Settings] | None) -> Document:
            stored, settings = old or ({}, Settings())
            return stored | change(settings).to_document()  # a later release's settings stay

        await self.update("settings", lambda old: (old, Settings.from_document(old)), changed)

    async def series(self) -> Series | None:
        """The tally of whoever finished a game last."""
        return await self.read("series", Series.from_document)

    async def open_game_id(self) -> str | None:
        """The game that was on screen when the app was last used."""
        return await self.store.get(*OPEN_GAME)

    async def enter_game(self, game_id: str) -> None:
        async def write() -> None:
            if await self.open_game_id() != game_id:  # a resumed game needn't wait for the disk
                await self.store.commit({OPEN_GAME: game_id}, {})

        await self._in_order(write())

    async def leave_game(self) -> None:
        await self._in_order(self.store.commit({OPEN_GAME: None}, {}))

    async def load(self, game_id: str) -> Match | None:
        """An unfinished or finished game. Raises `MasError` if it is damaged."""
        if (text := await self.store.get("games", game_id)) is None:
            text = await self.store.get("finished", game_id)
            return None if text is None else read_match(game_id, text)
        self.unopened = game_id
        match = read_match(game_id, text)
        self.unopened = None
        return match

    async def require(self, game: Match | str) -> Match:
        """A match as it is, or a stored one by its id. Raises `MasError` if it is gone."""
        match = await self.load(game) if isinstance(game, str) else game
        if match is None:
            raise MasError(GONE)
        return match

    async def save(self, match: Match) -> None:
        """Store a game; one that is over moves to the history. Raises `Conflict` if outdated."""
        await self._in_order(self._save(match))

    async def amend(self, game_id: str, change: Callable[[Match], None]) -> None:
        """Change an unfinished game as it stands now, whichever tab wrote it last."""

        async def write() -> None:
            while (text := await self.store.get("games", game_id)) is not None:
                match = read_match(game_id, text)
                before = match.to_document()
                change(match)
                if match.to_document() == before:
                    return  # writing would only put other tabs out of date
                match.touch()
                changes = filing(match, documents.dump(match.to_document()))
                if match.over and game_id == await self.open_game_id():
                    changes[OPEN_GAME] = None
                with suppress(Conflict):
                    await self.store.commit(changes, {("games", game_id): (text,)})
                    return

        await self._in_order(write())

    async def set_game_aside(self, game_id: str) -> None:
        await self._set_aside("games", game_id)

    async def set_faults_aside(self) -> None:
        faults, self.faults = self.faults, {}
        for key, fault in faults.items():
            if not isinstance(fault, NewerDocument):
                await self._set_aside("profile", key)

    async def _set_aside(self, table: str, key: str) -> None:
        """Take data that won't open out of the way, but keep it."""

        async def move() -> None:
            if (text := await self.store.get(table, key)) is None:
                return
            changes = {(table, key): None, **kept_aside((table, key), text)}
            if key == await self.open_game_id():
                changes[OPEN_GAME] = None
            with suppress(Conflict):  # another tab has mended it
                await self.store.commit(changes, {(table, key): (text,)})

        await self._in_order(move())

    async def discard(self, aside_key: str) -> None:
        await self._in_order(self.store.commit({("damaged", aside_key): None}, {}))

    async def commit_whole(self, changes: Changes, expected: Expected) -> None:
        """Raises `StorageFailed` or `Conflict`, with nothing changed, in memory either."""
        await self._in_order(self.store.commit_or_fail(changes, expected))

    async def _save(self, match: Match) -> None:
        here, done = ("games", match.id), ("finished", match.id)
        # Finding nothing there is no conflict: storage may have been wiped under us.
        expected: Expected = {here: (match.stored, None), done: (match.stored, None)}
        if match.loser is None or match.origin != Own() or await self.store.get(*done) is not None:
            return await self._write(match, {}, expected)
        while True:
            old = await self.store.get(*_SERIES)
            last = self._parsed("series", old, Series.from_document)
            match.series = caught_up(match.series, last)
            changes = self._replacing("series", old, match.series.after(match.loser).to_document())
            try:
                return await self._write(match, changes, {**expected, _SERIES: (old,)})
            except Conflict:
                if await self.store.get(*_SERIES) == old:
                    raise

    async def _write(self, match: Match, more: Changes, expected: Expected) -> None:
        match.touch()
        text = documents.dump(match.to_document())
        on_screen = {OPEN_GAME: None if match.over else match.id}
        await self.store.commit({**filing(match, text), **on_screen, **more}, expected)
        match.stored = text

    def _parsed(
        self, key: str, text: str | None, parse: Callable[[Document], Value]
    ) -> Value | None:
        self.faults.pop(key, None)
        try:
            return None if text is None else parse(documents.load(text))
        except MasError as error:
            self.faults[key] = error
            return None

    def _replacing(self, key: str, old: str | None, new: Document) -> dict[Address, str | None]:
        """Changes that replace a profile entry but spare newer data and keep damaged data."""
        if isinstance(self.faults.get(key), NewerDocument):
            return {}
        at = ("profile", key)
        kept = kept_aside(at, old) if self.faults.pop(key, None) and old is not None else {}
        return {at: documents.dump(new), **kept}

    async def _in_order(self, write: Coroutine[Any, Any, None]) -> None:
        """Writes queue up, and finish even if whoever asked for them is cancelled."""

        async def queued() -> None:
            async with self._writing:
                await write

        await asyncio.shield(queued())
