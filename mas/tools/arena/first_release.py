"""The first release's master, read from git history: the yardstick for later ones.

uv run mas arena master mas.tools.arena.first_release:Master
"""

import io
import re
import subprocess
import sys
import tarfile
from dataclasses import fields
from functools import cache
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from mas.engine.view import View

_COMMIT = "930272b"
_PACKAGE = "first_mas"


class Master:
    def __init__(self, seed: int) -> None:
        _unpacked()
        self._bot = import_module(_PACKAGE).make_bot("master", seed)
        self._events = import_module(f"{_PACKAGE}.engine.events")
        self._view = import_module(f"{_PACKAGE}.engine.view").View

    def choose(self, view: View) -> str:
        first = _converted(view, self._view)
        if view.trump is not None and view.players > 2:  # when it looks for loops
            history = [_converted(e, getattr(self._events, type(e).__name__)) for e in view.history]
            first = _converted(view, self._view, history=tuple(history))
        return str(self._bot.choose(first))


def _converted(value: Any, dataclass: Any, **changes: Any) -> Any:
    values = {field.name: getattr(value, field.name) for field in fields(dataclass)}
    return dataclass(**values | changes)


@cache
def _unpacked() -> TemporaryDirectory[str]:
    """Make that commit's engine and bots importable under another name, while this is kept."""
    command = ["git", "archive", _COMMIT, "mas/__init__.py", "mas/engine", "mas/bots"]
    archive = subprocess.check_output(command, cwd=Path(__file__).parents[3])
    folder = TemporaryDirectory()
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder.name, filter="data")
    package = Path(folder.name, "mas").rename(Path(folder.name, _PACKAGE))
    for path in package.rglob("*.py"):
        path.write_bytes(re.sub(rb"\bmas(?=\.\w)", _PACKAGE.encode(), path.read_bytes()))
    sys.path.append(folder.name)
    return folder
