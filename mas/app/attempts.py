"""Attempts at a deal that is the same each time. Their ids begin with the deal's key."""

from typing import NamedTuple

from mas.app.library import Library
from mas.app.match import Match
from mas.app.settings import Settings


class Attempts(NamedTuple):
    key: str
    unfinished: str | None  # the id of one to go on with
    tried: bool

    @classmethod
    async def find(cls, library: Library, key: str) -> "Attempts":
        unfinished, ended = [
            [game_id for game_id in await library.store.items(table) if game_id.startswith(key)]
            for table in ("games", "results")
        ]
        return cls(key, min(unfinished, default=None), bool(unfinished or ended))

    def next(self, fresh: Match) -> Match | str:
        """What the table should open. Whoever has seen the cards before plays assisted."""
        fresh.id, fresh.assisted = self.key + fresh.id, self.tried
        return self.unfinished or fresh


def own_name(settings: Settings) -> str:
    """Who plays a deal for one: the first person on the start screen."""
    return next((seat.name for seat in settings.seats if seat.is_person), "")
