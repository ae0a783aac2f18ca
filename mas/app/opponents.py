"""Bots at the table: whole turns, thought out in slices against a clock."""

from collections.abc import Iterator

from mas.app.match import Match
from mas.app.slices import Breathe, last_answer
from mas.bots.levels import make_bot
from mas.engine.moves import DONE, Move

CLOCK_SECONDS = 2.0


async def bot_turn(match: Match, breathe: Breathe) -> list[Move]:
    """Every move of the due bot's turn at once, so that a `done` makes no pause of its own."""
    game, seat = match.game.copy(), match.game.turn
    assert seat is not None
    bot = make_bot(str(match.seats[seat].level), match.seed + seat)
    limit = float("inf") if match.kind in ("daily", "shared") else CLOCK_SECONDS
    moves: list[Move] = []
    while not moves or DONE in game.legal_moves():
        moves.append(await last_answer(bot.think(game.view(seat)), breathe, limit))
        game.play(moves[-1])
    return moves


def play_out(match: Match) -> Iterator[None]:
    """Finish a game that only bots are left in, quickly: they all play as `casual`."""
    bot = make_bot("casual", match.seed)
    yield
    while (seat := match.due) is not None:
        match.play(bot.choose(match.game.view(seat)))
        yield
