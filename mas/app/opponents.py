"""Bots at the table: whole turns, thought out in slices against a clock."""

import time
from collections.abc import Awaitable, Callable, Iterator
from typing import TypeVar

from mas.app.match import Match
from mas.bots.levels import make_bot
from mas.engine.moves import DONE, Move

SLICE_SECONDS = 0.008
CLOCK_SECONDS = 2.0

Answer = TypeVar("Answer")
Breathe = Callable[[], Awaitable[object]]  # lets the page paint and take taps


async def last_answer(
    answers: Iterator[Answer], breathe: Breathe, limit: float = float("inf")
) -> Answer:
    """Run a search that yields ever better answers, to its end or for `limit` seconds of work."""
    best, worked, since = next(answers), 0.0, time.monotonic()
    for best in answers:  # noqa: B007 (the last one is the result)
        # Count work, not waiting: a page in the background gets few slices.
        if (elapsed := time.monotonic() - since) >= SLICE_SECONDS:
            worked += elapsed
            if worked >= limit:
                break
            await breathe()
            since = time.monotonic()
    return best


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
