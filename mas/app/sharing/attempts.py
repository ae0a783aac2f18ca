"""Attempts at a deal that is the same each time. Whoever has seen its cards plays assisted."""

from contextlib import suppress
from typing import NamedTuple
from zlib import crc32

from mas.app.play.match import Match
from mas.app.storage import progress
from mas.app.storage.saves import Saves, read_match
from mas.engine.errors import MasError
from mas.engine.game import Game

_SEEN = "seen_deals"


class Attempts(NamedTuple):
    key: str  # what the attempts' ids begin with
    unfinished: str | None  # the id of one to go on with
    seen: bool
    ended: tuple[str, ...]  # their ids, the first attempt first

    @classmethod
    async def find(cls, saves: Saves, key: str, game: Game) -> "Attempts":
        unfinished, ended = [
            [game_id for game_id in rows if game_id.startswith(key)]
            for rows in (await saves.unfinished(), await saves.results())
        ]
        seen = unfinished or ended or _fingerprint(game) in await progress.done(saves, _SEEN)
        return cls(
            key, min(unfinished, default=None), bool(seen), tuple(sorted(ended, key=number_of))
        )

    def next(self, fresh: Match) -> Match | str:
        """What the table should open."""
        # Attempts are counted, since a clock can be set back.
        count = f".{len(self.ended)}" if self.ended else ""
        fresh.id, fresh.assisted = self.key + fresh.id + count, self.seen
        return self.unfinished or fresh


def number_of(attempt_id: str) -> int:
    """How many attempts had ended before this one began."""
    count = attempt_id.partition(".")[2]
    return int(count) if count.isascii() and count.isdigit() else 0


async def note_seen(saves: Saves, game: Game) -> None:
    """Know this deal again, under whatever link or date it comes back."""
    await progress.add(saves, _SEEN, _fingerprint(game))


async def note_laid_open(saves: Saves, game: Game) -> None:
    """Every hand of a deal is about to be shown, which helps any game of it that is under way."""
    await note_seen(saves, game)
    for game_id, text in (await saves.unfinished()).items():
        with suppress(MasError):  # a save that can't be read can't be played either
            if _fingerprint(read_match(game_id, text).game) == _fingerprint(game):
                await saves.amend(game_id, Match.mark_assisted)


def _fingerprint(game: Game) -> str:
    """The same for the same cards, whoever sits where."""
    record = game.to_record()
    cards = record.get("deck") or "/".join(record["position"]["hands"])
    return f"{crc32(cards.encode()):08x}"
