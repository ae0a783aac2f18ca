"""The engine under both Pythons, and the command line."""

import inspect
import json
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from e2e.benchmarks import workload
from e2e.benchmarks.bench import Row
from e2e.browsing import run_python
from e2e.reviews import endless_record, played_record


def engine(bench):
    source = f"{inspect.getsource(workload)}\nrates()"
    with bench.page() as page:
        rounds = [(workload.rates(), run_python(page, source)) for _ in range(bench.rounds)]
    for name in rounds[0][0]:
        native, browser = (
            median(rates[name] for rates in side) for side in zip(*rounds, strict=True)
        )
        yield Row(f"{name}, a second", f"CPython {native:,.0f}; Pyodide {browser:,.0f}")


def commands(bench):
    def seconds(*arguments):
        start = time.perf_counter()
        subprocess.run(
            [sys.executable, "-m", "mas.tools", *arguments], check=True, capture_output=True
        )
        return time.perf_counter() - start

    with TemporaryDirectory() as folder:
        usual, long = Path(folder, "usual.json"), Path(folder, "long.json")
        usual.write_text(json.dumps(played_record("mas", 4, seed=7)))
        long.write_text(json.dumps(endless_record(2000)))
        for name, arguments in {
            "`mas build` with nothing changed": ["build", "--out", Path(folder, "site")],
            "`mas replay` of a usual game": ["replay", usual],
            "`mas replay` of 2,000 moves": ["replay", long],
            "`mas review` of a usual game": ["review", usual],
            "`mas review` of 2,000 moves": ["review", long],
        }.items():
            yield Row(name, f"{median(seconds(*arguments) for _ in range(bench.rounds)):.2f} s")
