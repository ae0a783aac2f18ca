"""Remembers the results of build steps by their inputs, in the user's cache folder.

Entries appear by an atomic rename, so any number of builds can share the folder without locks.
Each has a checksum, and a damaged one is made again.
"""

import contextlib
import marshal
import os
import zlib
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import platformdirs

from mas.tools.site.files import Files, tree_digest

KEPT_PER_STEP = 12


def folder(name: str) -> Path:
    path = platformdirs.user_cache_path("mas") / name
    path.mkdir(parents=True, exist_ok=True)
    return path


def scratch() -> TemporaryDirectory[str]:
    """A temporary folder from which a rename into the cache is atomic."""
    return TemporaryDirectory(dir=folder("scratch"))


def remember(step: str, inputs: list[Files], make: Callable[[], Files]) -> Files:
    """What `make` returns, which must depend on nothing but `inputs`."""
    entry = folder(step) / tree_digest(*inputs)
    with contextlib.suppress(FileNotFoundError, zlib.error):
        os.utime(entry)
        remembered: Files = marshal.loads(zlib.decompress(entry.read_bytes()))
        return remembered
    files = make()
    with scratch() as temporary:
        draft = Path(temporary, "entry")
        draft.write_bytes(zlib.compress(marshal.dumps(files), level=0))
        draft.replace(entry)
    _forget_oldest(entry.parent)
    return files


def _forget_oldest(step_folder: Path) -> None:
    with contextlib.suppress(FileNotFoundError):  # Another build is doing the same.
        for entry in sorted(step_folder.iterdir(), key=os.path.getmtime)[:-KEPT_PER_STEP]:
            entry.unlink()
