"""How the master does on a deal, from the player's seat and against the same opponents."""

from collections.abc import Generator

from mas.app.coaching.scores import Scorer
from mas.app.play.match import Match
from mas.app.play.origin import Score
from mas.app.sharing.challenge import Challenge, score_of
from mas.app.slices import Breathe, result_of
from mas.bots.levels import make_bot

LEVEL = "master"


async def masters_score(played: Match, seat: int, breathe: Breathe) -> Score:
    match = Challenge.of(played, seat).match("")
    await result_of(_play(match), breathe)
    await Scorer(breathe).score(match)
    return score_of(match, seat)


def _play(match: Match) -> Generator[None, None, None]:
    """Until the master, who has the one person's seat, is out or is mas."""
    game, seats = match.game, enumerate(match.seats)
    bots = [make_bot(seat.level or LEVEL, match.seed + at) for at, seat in seats]
    while game.turn is not None and not match.decided:
        for move in bots[game.turn].think(game.view(game.turn)):  # noqa: B007 (the last one counts)
            yield
        game.play(move)
