"""Everything a player has stored: settings, unfinished games and history. See docs/storage.md."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from typing import Any

from mas.app import documents
from mas.app.documents import Document, NewerDocument
from mas.app.language.texts import N_
from mas.app.play.match import Match, now
from mas.app.play.origin import Own
from mas.app.play.series import Series
from mas.app.play.skill import Skills, write_skills
from mas.app.seats import Seat
from mas.app.settings import Settings
from mas.app.storage.store import (
    GAME_TABLES,
    TABLES,
    Address,
    Changes,
    Conflict,
    Expected,
    ForgivingStore,
    StorageFailed,
    Store,
    Value,
    kept_aside,
)
from mas.app.storage.tallies import FIRST_RELEASE_KEY, KEY, Tallies
from mas.engine.errors import MasError

Read = Callable[[str, str], Awaitable[str | None]]  # the text under a table and a key
Plan = Callable[[Read], Awaitable[Changes]]  # what to change, given what it reads

GONE = N_("This game is no longer stored on this device")
OPEN_GAME = ("profile", "open")


def read_match(game_id: str, text: str) -> Match:
    """Raises `MasError` if the text is damaged, or from a newer release."""
    match = Match.from_document(documents.load(text))
    match.id, match.stored = game_id, text
    return match


def filing(match: Match, text: str = "") -> dict[Address, str | None]:
    """The changes that store a game. Its result shares its key, and so counts once."""
    text = text or documents.dump(match.to_document())
    if not match.over:
        return {("games", match.id): text}
    return {
        ("games", match.id): None,
        ("finished", match.id): text,
        ("results", match.id): documents.dump(match.to_result()),
    }


def _revise(match: Match) -> None:
    match.revision, match.updated = match.revision + 1, now()


class Saves:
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

    async def has_played(self) -> bool:
        return await self.store.has_any("results")

    async def everything(self) -> dict[Address, str]:
        """Every stored text. Raises `MasError` unless all of them can be read."""
        held: dict[Address, str] = {}
        for table in TABLES:
            rows, is_whole = await self.store.read_table(table)
            if not is_whole:
                raise MasError(N_("Storage can’t be read just now, so nothing was changed"))
            held |= {(table, key): text for key, text in rows.items()}
        return held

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

        async def plan(read: Read) -> Changes:
            old = await read("profile", key)
            return self._replacing(key, old, change(self._parsed(key, old, parse)))

        await self._in_order(self._commit(plan, {}))

    async def settings(self) -> Settings:
        return await self.read("settings", Settings.from_document) or Settings()

    async def change_settings(self, change: Callable[[Settings], Settings]) -> None:
        def changed(stored: Document | None) -> Document:
            settings = Settings.from_document(stored or {})
            before, after = settings.to_document(), change(settings).to_document()
            return after | (stored or {}) | documents.changed(before, after)

        await self.update("settings", dict, changed)

    async def series(self, seats: tuple[Seat, ...]) -> Series | None:
        """The tally and the next dealer, if this group has finished a game."""
        return (await self.tallies()).series(seats)

    async def tallies(self) -> Tallies:
        return (await self._tallies(self.store.get))[0]

    async def change_tallies(self, change: Callable[[Tallies], Tallies]) -> None:
        await self._in_order(self._commit(lambda read: self._tallying(read, change), {}))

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

    async def add_to_history(self, match: Match) -> None:
        """File a finished game from elsewhere, unless it is there already."""
        changes = filing(match)
        with suppress(Conflict):
            await self._in_order(self.store.commit(changes, {("finished", match.id): (None,)}))

    async def amend(self, game_id: str, change: Callable[[Match], None]) -> None:
        """Change an unfinished game as it stands now, whichever tab wrote it last."""

        async def plan(read: Read) -> Changes:
            if (text := await read("games", game_id)) is None:
                return {}
            match = read_match(game_id, text)
            before = match.to_document()
            change(match)
            if match.to_document() == before:
                return {}  # writing would only put other tabs out of date
            _revise(match)
            return filing(match) | (await self._closing(game_id) if match.over else {})

        await self._in_order(self._commit(plan, {}))

    async def note_skills(self, game_id: str, skills: Skills) -> None:
        """Add its scores to a finished game and to its result, as far as they can be read."""

        async def plan(read: Read) -> Changes:
            changes: dict[Address, str] = {}
            for at in (("finished", game_id), ("results", game_id)):
                with suppress(MasError):
                    if text := await read(*at):
                        scored = documents.dump(documents.load(text) | write_skills(skills))
                        changes |= {} if scored == text else {at: scored}
            return changes

        await self._in_order(self._commit(plan, {}))

    async def set_game_aside(self, game_id: str) -> None:
        await self._set_aside(("games", game_id))

    async def set_faults_aside(self) -> None:
        faults, self.faults = self.faults, {}
        for key, fault in faults.items():
            if not isinstance(fault, NewerDocument):
                await self._set_aside(("profile", key))

    async def _set_aside(self, at: Address) -> None:
        """Take data that won't open out of the way, but keep it."""

        async def move() -> None:
            if (text := await self.store.get(*at)) is not None:
                changes = {at: None} | kept_aside(at, text) | await self._closing(at[1])
                with suppress(Conflict):  # another tab has mended it
                    await self.store.commit(changes, {at: (text,)})

        await self._in_order(move())

    async def discard(self, aside_key: str) -> None:
        await self._in_order(self.store.commit({("damaged", aside_key): None}, {}))

    async def commit_whole(self, changes: Changes, expected: Expected) -> None:
        """Make all of the changes, or raise `MasError` and make none, in memory either."""
        try:
            await self._in_order(self.store.commit_or_fail(changes, expected))
        except StorageFailed:
            raise MasError(N_("Storage is blocked or full, so nothing was changed")) from None
        except Conflict:
            raise MasError(N_("A game went on in another tab meanwhile. Try again")) from None

    async def _closing(self, game_id: str) -> dict[Address, str | None]:
        return {OPEN_GAME: None} if game_id == await self.open_game_id() else {}

    async def _save(self, match: Match) -> None:
        # A game is filed as soon as its people are out, and again as the bots play it on.
        filed = await self.store.get("results", match.id) if match.over and match.stored else None
        counted = documents.load(filed).get("loser") if filed else None
        if not filed:
            _revise(match)

        async def plan(read: Read) -> Changes:
            changes = {OPEN_GAME: None if match.over else match.id}
            if match.loser not in (None, counted) and match.origin == Own():
                changes |= await self._tallying(read, lambda old: old.count(match, counted))
            return changes | filing(match)

        # Finding nothing there is no conflict: storage may have been wiped under us.
        unchanged = {(table, match.id): (match.stored, None) for table in GAME_TABLES}
        written = await self._commit(plan, unchanged)
        match.stored = written["finished" if match.over else "games", match.id]

    async def _commit(self, plan: Plan, required: Expected) -> Changes:
        """Plans anew if another tab changes what was read. Raises `Conflict` for the `required`."""

        async def read(table: str, key: str) -> str | None:
            text = await self.store.get(table, key)
            expected[table, key] = (text,)
            return text

        while True:
            expected = dict(required)
            try:
                if changes := await plan(read):
                    await self.store.commit(changes, expected)
                return changes
            except Conflict:
                if any([await self.store.get(*at) not in required[at] for at in required]):
                    raise

    async def _tallies(self, read: Read) -> tuple[Tallies, str | None]:
        """With the first release's tally taken in, and with the text that they will replace."""
        text, old = await asyncio.gather(read("profile", KEY), read("profile", FIRST_RELEASE_KEY))
        tallies = self._parsed(KEY, text, Tallies.from_document) or Tallies()
        first = self._parsed(FIRST_RELEASE_KEY, old, Tallies.from_first_release) or Tallies()
        return tallies | first, text

    async def _tallying(self, read: Read, change: Callable[[Tallies], Tallies]) -> Changes:
        tallies, text = await self._tallies(read)
        changes = self._replacing(KEY, text, change(tallies).to_document())
        if changes and FIRST_RELEASE_KEY not in self.faults:
            changes["profile", FIRST_RELEASE_KEY] = None
        return changes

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

    async def _in_order(self, write: Coroutine[Any, Any, object]) -> None:
        """Writes queue up, and finish even if whoever asked for them is cancelled."""

        async def queued() -> None:
            async with self._writing:
                await write

        await asyncio.shield(queued())
