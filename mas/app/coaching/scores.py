"""A stored game's skill scores: worked out once, and then kept with the game and its result."""

from collections.abc import Iterable

from mas.app.play.match import Match
from mas.app.play.skill import Skills
from mas.app.slices import Breathe, result_of
from mas.app.storage.library import Library
from mas.bots.loading import load_search
from mas.engine.game import Game


async def ensure_scored(library: Library, match: Match, breathe: Breathe) -> None:
    """Fill in `match.skills` and store them, unless the game was not played to its end."""
    if match.loser is not None:
        await score_people(match, breathe)
        await library.note_skills(match.id, match.skills)


async def score_people(match: Match, breathe: Breathe) -> None:
    """For a match in which the people have made all their moves. Each phone scores its own."""
    if not set(match.people_here) <= set(match.skills):
        match.skills = await skills_in(match.game.copy(), match.people_here, breathe)


async def skills_in(game: Game, seats: Iterable[int], breathe: Breathe) -> Skills:
    for _ in load_search():
        await breathe()
    from mas.app.coaching.scoring import skills_of  # a game that is scored has no use for it

    await breathe()
    return await result_of(skills_of(game, seats), breathe)
