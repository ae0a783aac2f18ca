"""Many games in one tab, and one very long game."""

import random
from statistics import median

import mas
from e2e import player
from e2e.benchmarks.bench import Row, counters, devtools
from e2e.browsing import run_python

GAMES = 100
LENGTHS = (500, 1000, 2000)

# Tapping through a hundred whole games would take a quarter of an hour.
FINISH_GAME = """
    import mas
    from page.main import app
    table, bot = app.screen, mas.make_bot("casual", seed=1)
    game = table.match.game
    while game.phase != "over":
        game.play(bot.choose(game.view(game.turn)))
    table.restart()
"""

PYTHON_MEMORY = """
    import gc, pyodide_js
    gc.collect()
    [len(gc.get_objects()), pyodide_js._module.HEAP8.length]
"""

TIME_GAME = """
    import asyncio, time, js, mas
    from mas.app.match import Match
    from mas.app.series import Series
    from page.main import app

    async def until_playable(start):
        while not js.document.querySelector("[data-state=turn]"):
            await asyncio.sleep(0)
        return (time.perf_counter() - start) * 1000

    match = Match(mas.Game.from_record({record!r}), Series.fresh(app.settings.seats))
    match.undo_points = [{undo_point}]
    await app.library.save(match)
    start = time.perf_counter()
    await app.open("table", match.id)
    resumed = await until_playable(start)
    start = time.perf_counter()
    app.act("undo")
    [resumed, await until_playable(start)]
"""


def memory(bench):
    chance = random.Random(1)
    with bench.page(player.HURRY) as page:
        session = devtools(page)
        player.configure(page, ["", "bot:casual", "bot:casual"])
        used = {}
        for number in range(1, GAMES + 1):
            player.tap(page, "start")
            page.locator(".table").wait_for()
            player.next_step(page)
            player.take_turn(page, chance)
            player.next_step(page)
            run_python(page, FINISH_GAME)
            page.locator(".result").wait_for()
            if number in (10, GAMES):
                used[number] = _memory_in_use(page, session)
    yield Row(
        f"after {GAMES} games in one tab, against after the tenth",
        "; ".join(f"{name} {used[GAMES][name] / used[10][name] - 1:+.1%}" for name in used[10]),
        "within 10%",
    )


def _memory_in_use(page, session):
    # Each side can hold the other's objects, so both collect more than once.
    for _ in range(3):
        objects, wasm_bytes = run_python(page, PYTHON_MEMORY)
        session.send("HeapProfiler.collectGarbage")
        page.wait_for_timeout(300)
    browser = counters(session)
    return {
        "WebAssembly memory": wasm_bytes,
        "Python objects": objects,
        "JavaScript heap": browser["JSHeapUsedSize"],
        "DOM nodes": browser["Nodes"],
    }


def long_record(length):
    """A three-seat game of at least `length` moves, at seat 0's turn, and that seat's turn before."""
    chance, game = random.Random(length), mas.Game.new("mas", 3, seed=1)
    undo_point = 0
    while len(game.moves) < length or game.turn != 0:
        undo_point = len(game.moves) if game.turn == 0 else undo_point
        view = game.view(game.turn)
        moves = [str(move) for move in view.legal_moves]
        if game.phase == "shed":
            # No trick is completed and short hands pick up, so that nobody gets out.
            singles = sorted((move for move in moves if len(move) == 2), key=by_rank)[:3]
            wary = len(view.table) == 2 or len(view.hand) < 12 or not singles
            moves = ["pickup"] if view.table and wary else singles
        game.play(chance.choice(moves))
    return game.to_record(), undo_point


def by_rank(card):
    return "23456789TJQKA".index(card[0])


def long_game(bench):
    times = {}
    with bench.page() as page:
        player.configure(page, ["", "bot:casual", "bot:casual"])
        for length in LENGTHS:
            record, undo_point = long_record(length)
            source = TIME_GAME.format(record=record, undo_point=undo_point)
            times[length] = [run_python(page, source) for _ in range(bench.rounds)]
    lengths = " / ".join(f"{length:,}" for length in LENGTHS)
    for index, (what, target) in enumerate([("resuming", "linear"), ("undoing in", "instant")]):
        medians = (median(pair[index] for pair in times[length]) for length in LENGTHS)
        result = " / ".join(f"{time:.0f}" for time in medians)
        yield Row(f"{what} a game of {lengths} moves", f"{result} ms", target)
