"""Finding the better move: a mistake tried again, at once or days later as a personal puzzle."""

from collections.abc import Generator, Iterable
from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from mas.app.coaching.hints import Coached
from mas.app.coaching.mistakes import Mistake, mistake_in
from mas.app.play.frames import Choice
from mas.app.play.match import Match
from mas.app.slices import Breathe
from mas.app.storage import progress
from mas.app.storage.saves import Saves
from mas.engine.moves import Move

COMES_BACK = timedelta(days=3)
_MADE, _MENDED = "mistakes", "mended"  # "day/step/game", and "step/game"


class Retry(NamedTuple):
    game: Match | str
    step: int


class Pupil(Coached):
    """Is asked for one move, and then play stops."""

    def __init__(self, breathe: Breathe, step: int) -> None:
        super().__init__(breathe)
        self._step = step

    def ask(self, match: Match) -> Choice | None:
        return super().ask(match) if len(match.game.moves) == self._step else None

    async def choose(self, match: Match) -> tuple[Move, ...]:
        return ()


def before_move(played: Match, step: int) -> Match:
    """A match that stands where the mistake was made. Open hands spare it the cover."""
    return Match(played.game.rewound(step), played.series, open_hands=True)


def verdict(retried: Match, step: int) -> Generator[None, None, Mistake | None]:
    """What is wrong with the move that was tried, if anything."""
    before = retried.game.rewound(step)
    assert before.turn is not None
    return mistake_in(before.view(before.turn), step, int(retried.game.moves[step]))


async def note_made(saves: Saves, game_id: str, steps: Iterable[int], today: date) -> None:
    """Mistakes come back some days after the first review that showed them."""
    known = {entry.partition("/")[2] for entry in await progress.done(saves, _MADE)}
    if new := {f"{step}/{game_id}" for step in steps} - known:
        await progress.add(saves, _MADE, *(f"{today}/{name}" for name in new))


async def note_mended(saves: Saves, game_id: str, step: int) -> None:
    await progress.add(saves, _MENDED, f"{step}/{game_id}")


async def due(saves: Saves, today: date) -> list[Retry]:
    """The personal puzzles that have come back and are not solved, oldest first."""
    mended, found = await progress.done(saves, _MENDED), []
    for entry in sorted(await progress.done(saves, _MADE)):
        with suppress(ValueError):  # an edited backup may hold anything
            day, step, game_id = entry.split("/", 2)
            if date.fromisoformat(day) <= today - COMES_BACK and f"{step}/{game_id}" not in mended:
                found.append(Retry(game_id, int(step)))
    return list(dict.fromkeys(found))
