"""How long a hint, a skill score and a review take, in the page and through the Python API."""

import time
from statistics import median

import mas
from e2e import player
from e2e.benchmarks.bench import Row, tap_to_paint
from e2e.browsing import run_python
from e2e.reviews import endless_record, played_record
from mas.app.coaching.advice import advice_from
from mas.app.coaching.analysis import Analysis
from mas.app.coaching.opinion import look
from mas.app.slices import finish

TABLES = [("mas", 2), ("mas", 4), ("mas", 6), ("mjolnarmatte", 2), ("skitgubbe", 4)]
HINTS_A_GAME = 6

_PREPARE = """
import js, mas
from pyodide.ffi import create_proxy
from mas.app.play.match import Match
from mas.app.play.series import Series
from mas.app.seats import Seat
from __main__ import app
from page.shell import routes
game = mas.Game.from_record({record!r})
match = Match(game, Series.fresh((Seat(), *[Seat(level="casual")] * (game.players - 1))))
js.window.openScreen = create_proxy(lambda: app.run(app.open(routes.{screen}(match))))
"""


def hints(bench):
    """For real choices, spread evenly over a game at each table."""
    in_page, in_cpython = [], []
    with bench.page() as page:
        for variant, seats in TABLES:
            for game in _choices(mas.Game.from_record(played_record(variant, seats, seed=7))):
                names = ["" if seat == game.turn else "bot:casual" for seat in range(seats)]
                player.open_game(page, game.to_record(), names, tips=False)
                player.next_step(page)
                in_page.append(tap_to_paint(page, "[data-action=hint]", ".hint b"))
                view, start = game.view(game.turn), time.perf_counter()
                advice_from(finish(look(view)))
                in_cpython.append((time.perf_counter() - start) * 1000)
    yield Row(
        f"a hint, median and slowest of {len(in_page)}",
        "; ".join(
            f"{where} {median(times):.0f} and {max(times):.0f} ms"
            for where, times in (("page", in_page), ("CPython", in_cpython))
        ),
    )


def _choices(game):
    positions = (game.rewound(moves) for moves in range(len(game.moves)))
    choices = [position for position in positions if len(position.legal_moves()) > 1]
    return choices[:: len(choices) // HINTS_A_GAME][:HINTS_A_GAME]


def _cold(bench, screen, record, selector):
    """On a fresh page, so that loading the modules and networks is counted."""
    with bench.page() as page:
        run_python(page, _PREPARE.format(record=record, screen=screen))
        with bench.timing(page) as timing:
            page.evaluate(f"openScreen(), painted({selector!r})")
    return timing


def _games():
    return {
        f"{variant}, {seats} seats": played_record(variant, seats, 7) for variant, seats in TABLES
    }


def scores(bench):
    with bench.page(player.HURRY) as page:
        player.configure(page, ["", "bot:casual"], tips=False)
        player.tap(page, "start")
        player.play_to_end(page)
        with bench.timing(page) as timing:
            page.evaluate("painted('[data-scored]')")
    yield Row("the skill score after a game at the table", str(timing), "≤ 1 s, no task over 50 ms")
    for name, record in _games().items():
        timing = _cold(bench, "result", record, "[data-scored]")
        yield Row(f"scoring a stored game of {name}", str(timing), "no task over 50 ms")


def reviews(bench):
    """About one person among bots."""
    for name, record in (_games() | {"a game that goes in circles": endless_record(2000)}).items():
        first = _cold(bench, "review", record, ".costly .row, [data-analysed]")
        whole = _cold(bench, "review", record, "[data-analysed]")
        start = time.perf_counter()
        Analysis.of(mas.Game.from_record(record), people=[0])
        yield Row(
            f"reviewing {name} ({len(record['moves']):,} moves)",
            f"first mistake {first}; whole {whole}; CPython {time.perf_counter() - start:.1f} s",
            "≤ 1 s; ≤ 5 s",
        )
