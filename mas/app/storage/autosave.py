"""Keeps the controller's game among the saves."""

import asyncio
from collections.abc import Callable
from dataclasses import replace

from mas.app.play.agents import play_out
from mas.app.play.controller import Autosave
from mas.app.play.match import Match
from mas.app.play.origin import Daily
from mas.app.slices import result_of
from mas.app.storage import progress, streak
from mas.app.storage.saves import Saves
from mas.app.storage.store import Conflict
from mas.engine.moves import Move


class GameAutosave(Autosave):
    def __init__(self, saves: Saves) -> None:
        self._saves = saves
        self._foreseen: tuple[Move, ...] = ()  # the moves of the game as it is filed

    async def store(self, match: Match) -> Match:
        """Raises `MasError` if a newer release has the game now."""
        try:
            await asyncio.shield(self._save(match))
        except Conflict:
            if match.assisted:  # the help was had, though this tab could not store that
                await self._saves.amend(match.id, Match.mark_assisted)
            return await self._saves.require(match.id)
        self.failing = self._saves.failing
        if isinstance(match.origin, Daily) and match.decided:
            await streak.note_played(self._saves, [match.origin.day])
        return match

    async def resume(self, match: Match) -> None:
        if not match.decided:
            await self._saves.enter_game(match.id)
        elif not match.over:
            await self.store(match)

    async def _save(self, match: Match) -> None:
        """Once the people are out, the game is stored played to its end: they may leave now."""
        if match.over or not match.decided:
            await self._saves.save(match)
            return
        if self._foreseen and self._foreseen[: len(match.game.moves)] == match.game.moves:
            return  # the bots have played as it says
        ended = replace(match, game=await result_of(play_out(match), lambda: asyncio.sleep(0)))
        await self._saves.save(ended)
        match.stored, match.revision, match.updated = ended.stored, ended.revision, ended.updated
        match.series, self._foreseen = ended.series, ended.game.moves


class ProgressAutosave(Autosave):
    """Keeps no moves, only an entry in a set of progress, once the game has earned it."""

    def __init__(self, saves: Saves, name: str, entry: str, earns: Callable[[Match], bool]) -> None:
        self._saves, self._name, self._entry, self._earns = saves, name, entry, earns

    async def store(self, match: Match) -> Match:
        if self._earns(match):
            await progress.add(self._saves, self._name, self._entry)
        return match
