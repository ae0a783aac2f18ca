"""A stored game's skill scores: worked out once, and then kept with the game and its result."""

import asyncio

from mas.app.play.match import Match
from mas.app.play.skill import Skills
from mas.app.slices import Breathe, result_of
from mas.app.storage.saves import Saves
from mas.bots.loading import load_search

_FOLLOWED = range(8, 400)  # moves; a longer game is sampled, and the sample shifts as it goes on


class Scorer:
    """Judges a game's decisions while people think about the next, and scores it at the end."""

    def __init__(self, breathe: Breathe, *, for_guests: bool = False) -> None:
        self.skills: Skills = {}  # also of the people on other phones, if it is for guests
        self._breathe, self._for_guests = breathe, for_guests
        self._busy = asyncio.Lock()

    async def keep_up(self, match: Match) -> None:
        # Not on a game's first turns, which have enough to load.
        if self._busy.locked() or len(match.game.moves) not in _FOLLOWED:
            return
        async with self._busy:
            await self._load()
            from mas.app.coaching.scoring import judge_ahead

            work = judge_ahead(match.game.copy(), self._seats(match), match.judged)
            await result_of(work, self._breathe)

    async def score(self, match: Match) -> None:
        """Fill in `match.skills`, once its people have made all their moves."""
        async with self._busy:
            known = self.skills if self._for_guests else match.skills
            if not set(self._seats(match)) <= set(known):
                await self._load()
                from mas.app.coaching.scoring import skills_of

                work = skills_of(match.game.copy(), self._seats(match), match.judged)
                self.skills = await result_of(work, self._breathe)
                match.skills = {seat: self.skills[seat] for seat in match.people_here}

    def _seats(self, match: Match) -> list[int]:
        return match.people if self._for_guests else match.people_here

    async def _load(self) -> None:
        """A stored score has no use for the search, so it loads only now, a little at a time."""
        await self._breathe()
        for _ in load_search("mas.app.coaching.scoring"):
            await self._breathe()


async def ensure_scored(saves: Saves, match: Match, breathe: Breathe) -> None:
    """Fill in `match.skills` and store them, unless the game was not played to its end."""
    if match.loser is not None:
        await Scorer(breathe).score(match)
        await saves.note_skills(match.id, match.skills)
