"""What thousands of stored games cost, and what it costs to refuse a bad file."""

import json
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from e2e.benchmarks.bench import Row, tap_to_paint
from e2e.browsing import wait_ready
from e2e.history import past_games
from e2e.player import position, tap
from e2e.storage import downloaded, long_history, open_data, put

FEW, MANY = 50, 5000
READY_AT = "performance.getEntriesByName('mas:ready')[0].startTime"


def statistics(bench):
    """Two devices take turns to start and to open the statistics."""
    with bench.page() as few, bench.page() as many:
        for page, games in ((few, FEW), (many, MANY)):
            put(page, **past_games(games, ("", "Anna", "Bo"), tables=games // 5, scored=True))
        rounds = [[*_start_and_open(few), *_start_and_open(many)] for _ in range(bench.rounds)]
    start_few, open_few, start_many, open_many = map(median, zip(*rounds, strict=True))
    yield Row(
        f"start with {MANY:,} stored games",
        f"{start_many / start_few:.2f}× that with {FEW}",
        "no slower",
    )
    yield Row(
        f"opening the statistics of {FEW} / {MANY:,} games",
        f"{open_few:.0f} / {open_many:.0f} ms",
        "≤ 500 ms",
    )


def _start_and_open(page):
    page.reload()
    wait_ready(page)
    page.wait_for_timeout(500)
    return page.evaluate(READY_AT), tap_to_paint(page, "[data-value=statistics]", ".statistics")


def backups(bench):
    for games in (FEW, MANY):
        history = long_history(games)
        with bench.page() as page:
            open_data(page)
            first, again = (_import(bench, page, history, "[data-stage=done]") for _ in range(2))
            with bench.timing(page) as export:
                downloaded(page, "export")
        yield Row(f"importing {games:,} games ({len(history) / 1e6:.1f} MB)", str(first), "≤ 5 s")
        yield Row("importing them again", str(again))
        yield Row("exporting them", str(export))


def refusals(bench):
    bad_files = {
        "a file past the size limit": b" " * 5_000_001,
        "4 MB of nesting": b"[" * 4_000_000,
        "1,600,000 lists": b"[" + b"[]," * 1_600_000,
        "700,000 moves": json.dumps(position("5S", "6S", moves=["2C"] * 700_000)).encode(),
    }
    with bench.page() as page:
        open_data(page)
        for name, content in bad_files.items():
            timing = _import(bench, page, content, "dialog [role=alert]")
            yield Row(f"refusing {name}", f"{timing.seconds:.2f} s", "≤ 1 s")


def _import(bench, page, content, outcome):
    # From disk: handing over bytes would make the page decode them.
    with TemporaryDirectory() as folder:
        file = Path(folder, "file.json")
        file.write_bytes(content)
        with bench.timing(page) as timing:
            page.set_input_files("#file", file)
            page.evaluate("(selector) => painted(selector)", outcome)
    tap(page, "back")
    return timing
