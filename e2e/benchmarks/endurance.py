"""Many games in one tab, and one very long game."""

import random
from statistics import median

from e2e import player
from e2e.benchmarks.bench import Row, counters, devtools
from e2e.browsing import run_python
from e2e.reviews import endless_record

GAMES = 100
LENGTHS = (501, 1002, 2001)  # Whole rounds of three, so that it is the person's turn.

# Tapping through a hundred whole games would take a quarter of an hour.
FINISH_GAME = """
    import mas
    from __main__ import app
    from page.shell import routes
    match, bot = app.screen.playing, mas.make_bot("casual", seed=1)
    await app.screen.leave()
    game = match.game
    while game.phase != "over":
        game.play(bot.choose(game.view(game.turn)))
    await app.saves.save(match)
    await app.open(routes.table(match))
"""

PYTHON_MEMORY = """
    import gc, pyodide_js
    gc.collect()
    [len(gc.get_objects()) + gc.get_freeze_count(), pyodide_js._module.HEAP8.length]
"""

COUNT_NODES = "document.evaluate('count(//node())', document).numberValue"

TIME_GAME = """
    import asyncio, time, js, mas
    from mas.app.play.match import Match
    from mas.app.play.series import Series
    from __main__ import app
    from page.shell import routes

    async def until_playable(start):
        while not js.document.querySelector("[data-state=turn]"):
            await asyncio.sleep(0)
        return (time.perf_counter() - start) * 1000

    match = Match(mas.Game.from_record({record!r}), Series.fresh(app.settings.seats))
    match.undo_points = [{undo_point}]
    await app.saves.save(match)
    start = time.perf_counter()
    await app.open(routes.table(match.id))
    resumed = await until_playable(start)
    start = time.perf_counter()
    app.act("undo")
    while len(app.screen.playing.game.moves) > {undo_point} or app.screen.controller.state == "storing":
        await asyncio.sleep(0)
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
    session.send("DOM.enable")
    trees = session.send("DOM.getDetachedDomNodes")["detachedNodes"]
    detached = sum(len(tree["retainedNodeIds"]) for tree in trees)
    session.send("DOM.disable")
    return {
        "WebAssembly memory": wasm_bytes,
        "Python objects": objects,
        "JavaScript heap": browser["JSHeapUsedSize"],
        "the page's DOM nodes": page.evaluate(COUNT_NODES) + detached,
        "all nodes, with those inside SVG pictures": browser["Nodes"],
    }


def long_game(bench):
    sources = [TIME_GAME.format(record=endless_record(n), undo_point=n - 3) for n in LENGTHS]
    with bench.page() as page:
        player.configure(page, ["", "bot:casual", "bot:casual"])
        run_python(page, sources[0])  # Loads the table.
        rounds = [[run_python(page, source) for source in sources] for _ in range(bench.rounds)]
    lengths = " / ".join(f"{length:,}" for length in LENGTHS)
    for index, (what, target) in enumerate([("resuming", "linear"), ("undoing in", "instant")]):
        medians = (median(pair[index] for pair in pairs) for pairs in zip(*rounds, strict=True))
        result = " / ".join(f"{time:.0f}" for time in medians)
        yield Row(f"{what} a game of {lengths} moves", f"{result} ms", target)
