"""Everything a player has stored: settings, unfinished games and history. See docs/saves.md."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any, TypeVar

from mas.app import documents
from mas.app.documents import Document, NewerDocument
from mas.app.match import Match
from mas.app.series import Series
from mas.app.settings import Settings
from mas.app.store import Address, Conflict, ForgivingStore, Store
from mas.engine.errors import MasError

Value = TypeVar("Value")
OPEN_GAME = ("profile", "open")


class Library:
    def __init__(self, store: Store) -> None:
        self.store = ForgivingStore(store)
        self.faults: dict[str, MasError] = {}  # profile entries that could not be read, by key
        self._writing = asyncio.Lock()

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
                new = documents.dump(change(self._parsed(key, old, parse)))
                try:
                    changes = self._replacing(key, old, new)
                    return await self.store.commit(changes, {("profile", key): (old,)})
                except Conflict:
                    continue

        await self._in_order(write())

    async def settings(self) -> Settings:
        return await self.read("settings", Settings.from_document) or Settings()

    async def change_settings(self, change: Callable[[Settings], Settings]) -> None:
        await self.update(
            "settings", Settings.from_document, lambda old: change(old or Settings()).to_document()
        )

    async def series(self) -> Series | None:
        """The tally of whoever finished a game last."""
        return await self.read("series", Series.from_document)

    async def open_game_id(self) -> str | None:
        """The game that was on screen when the app was last used."""
        return await self.store.get(*OPEN_GAME)

    async def enter_game(self, game_id: str) -> None:
        await self._in_order(self.store.commit({OPEN_GAME: game_id}, {}))

    async def leave_game(self) -> None:
        await self._in_order(self.store.commit({OPEN_GAME: None}, {}))

    async def load(self, game_id: str) -> Match | None:
        """An unfinished or finished game. Raises `MasError` if it is damaged."""
        text = await self.store.get("games", game_id) or await self.store.get("finished", game_id)
        if text is None:
            return None
        match = Match.from_document(documents.load(text))
        match.id, match.stored = game_id, text
        return match

    async def save(self, match: Match) -> None:
        """Store a game; one that is over moves to the history. Raises `Conflict` if outdated."""
        await self._in_order(self._save(match))

    async def set_aside(self, game_id: str) -> None:
        """Take a game that won't open off the start screen, but keep its data for export."""
        if (text := await self.store.get("games", game_id)) is not None:
            changes = {("games", game_id): None, ("damaged", f"games/{game_id}"): text}
            await self._in_order(self.store.commit(changes, {}))

    async def _save(self, match: Match) -> None:
        match.touch()
        text = documents.dump(match.to_document())
        here, done = ("games", match.id), ("finished", match.id)
        changes: dict[Address, str | None] = {here: text, OPEN_GAME: match.id}
        if match.over:
            result = documents.dump(match.to_result())
            changes = {here: None, OPEN_GAME: None, done: text, ("results", match.id): result}
        if match.loser is not None and match.kind == "own":
            old = await self.store.get("profile", "series")
            self._parsed("series", old, Series.from_document)
            new = documents.dump(match.series.after(match.loser).to_document())
            changes |= self._replacing("series", old, new)
        # Finding nothing there is no conflict: storage may have been wiped under us.
        await self.store.commit(changes, {here: (match.stored, None), done: (None,)})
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

    def _replacing(self, key: str, old: str | None, new: str) -> dict[Address, str | None]:
        """Changes that replace a profile entry but spare newer data and keep damaged data."""
        fault = self.faults.get(key)
        if isinstance(fault, NewerDocument):
            return {}
        kept = {("damaged", f"profile/{key}"): old} if fault else {}
        return {("profile", key): new, **kept}

    async def _in_order(self, write: Coroutine[Any, Any, None]) -> None:
        """Writes queue up, and finish even if whoever asked for them is cancelled."""

        async def queued() -> None:
            async with self._writing:
                await write

        await asyncio.shield(queued())
