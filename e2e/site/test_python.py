"""The trimmed Python that the site ships. A module that is missing fails only when imported."""

import ast

from e2e.browsing import run_python
from mas.tools.site.archives import app_sources


def absolute_imports(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import) or (isinstance(node, ast.ImportFrom) and not node.level):
            yield ast.unparse(node)


def test_everything_that_the_app_imports_is_there(page):
    modules = {path: source for path, source in app_sources().items() if path.endswith(".py")}
    statements = {line for source in modules.values() for line in absolute_imports(source)}
    names = [
        path.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for path in modules
    ]
    lines = sorted(statements, key=lambda line: "__future__" not in line)
    source = "\n".join([*lines, *(f"import {name}" for name in names), "mas.Game.__name__"])
    assert run_python(page, source) == "Game"


def test_the_paths_that_import_late_work(page):
    results = run_python(
        page,
        """
        import asyncio, random, traceback, warnings

        try:
            random.Random("seed").shufle([])
        except AttributeError:
            report = traceback.format_exc()
        with warnings.catch_warnings(record=True) as caught:
            warnings.warn("careful")
        try:
            await asyncio.wait_for(asyncio.Event().wait(), 0)
        except TimeoutError:
            timed_out = True
        [
            "Did you mean: 'shuffle'" in report,
            str(caught[0].message),
            timed_out,
            "\\ufeffå".encode().decode("utf-8-sig"),
        ]
        """,
    )
    assert results == [True, "careful", True, "å"]


def test_python_never_switches_stacks(page):
    assert run_python(page, "from pyodide.ffi import can_run_sync\ncan_run_sync()") is False
