"""The conformance cases again, on the engine as the site ships it."""

from pathlib import Path

from e2e.browsing import run_python

FOLDER = Path(__file__).parents[1] / "tests" / "conformance"


def test_every_case_holds_in_pyodide(page):
    games, positions = ((FOLDER / name).read_text() for name in ("games.jsonl", "positions.jsonl"))
    checked = run_python(
        page,
        f"""
        import json, sys
        # Compiled with its assertions, whatever the site's own optimisation level.
        exec(compile({(FOLDER / "checks.py").read_text()!r}, "checks.py", "exec", optimize=0))
        [
            sys.platform,
            len([check_game(json.loads(line)) for line in {games!r}.splitlines()]),
            len([check_position(json.loads(line)) for line in {positions!r}.splitlines()]),
        ]
        """,
    )
    assert checked == ["emscripten", 41, 17]
