"""How long a default game takes when the person gives every answer at once."""

from e2e.benchmarks.bench import Row
from e2e.browsing import run_python
from e2e.player import SAME_LUCK, configure, tap

FIRST_MOVES = 60

# Gives the time at which each move was made. A `done` is no move here, but its time counts.
_PLAY = """
import asyncio, time
import mas
from __main__ import app

start, times, bot = time.monotonic(), [], mas.make_bot("simple", seed=1)
table, match = app.screen.table, app.screen.playing
while app.screen.playing and len(times) < {most}:
    made = sum(str(move) != "done" for move in match.game.moves)
    times += [time.monotonic() - start] * (made - len(times))
    if table.view.turn:
        table.submit(int(bot.choose(match.game.view(0))))
    await asyncio.sleep(0.01)
[times, time.monotonic() - start]
"""


def _play(bench, speed, most):
    with bench.page(SAME_LUCK) as page:
        configure(page, speed=speed)
        tap(page, "start")
        return run_python(page, _PLAY.format(most=most))


def pace(bench):
    times, whole = _play(bench, "normal", most=1000)
    slow_times, _whole = _play(bench, "slow", most=FIRST_MOVES)
    normal, slow = (each[FIRST_MOVES - 1] / FIRST_MOVES for each in (times, slow_times))
    yield Row(
        f"a move at normal speed: the first {FIRST_MOVES} / a whole default game",
        f"{normal:.2f} s (Slow {slow:.2f} s) / {whole / len(times):.2f} s "
        f"({len(times)} moves in {whole:.0f} s)",
        "≤ 0.8 s",
    )
