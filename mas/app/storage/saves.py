"""Keeps the controller's game in the library."""

from mas.app.play.controller import Saves
from mas.app.play.match import Match
from mas.app.storage.library import Library
from mas.app.storage.store import Conflict


class LibrarySaves(Saves):
    def __init__(self, library: Library) -> None:
        self._library = library

    async def store(self, match: Match) -> Match:
        """Raises `MasError` if a newer release has the game now."""
        try:
            await self._library.save(match)
        except Conflict:
            if match.assisted:  # the help was had, though this tab could not store that
                await self._library.amend(match.id, Match.mark_assisted)
            return await self._library.require(match.id)
        self.failing = self._library.failing
        return match

    async def resume(self, match: Match) -> None:
        if not match.over:
            await self._library.enter_game(match.id)
