"""Imports modules from the build's two archives. Python runs this as it starts.

An archive maps paths to contents, with marshalled code in place of source. Importing from it is
one lookup, where zipimport would parse a directory and then unmarshal each module twice.
"""

import gc
import marshal
import os
import sys
from _frozen_importlib import ModuleSpec  # Its usual home, `importlib`, is in the archive.

TYPE_CHECKING = False  # Importing `typing` is one of the things that this module makes possible.
if TYPE_CHECKING:
    from types import ModuleType


class ArchiveImporter:
    def __init__(self, files: dict[str, bytes]) -> None:
        self._files = files

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        is_package = f"{stem}/__init__.py" in self._files
        origin = f"{stem}/__init__.py" if is_package else f"{stem}.py"
        if origin not in self._files:
            return None
        spec = ModuleSpec(name, self, origin=origin, is_package=is_package)  # type: ignore[arg-type]
        spec.has_location = True
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        """Leave it to Python."""

    def exec_module(self, module: "ModuleType") -> None:
        exec(marshal.loads(self._files[str(module.__file__)]), vars(module))

    def get_data(self, path: str) -> bytes:
        """For `pkgutil.get_data`."""
        if path not in self._files:
            raise FileNotFoundError(path)
        return self._files[path]


def add_the_rest() -> None:
    with open("/lib/rest", "rb") as rest:  # noqa: PTH123
        _files.update(marshal.loads(rest.read()))
    os.unlink("/lib/rest")  # noqa: PTH108


def preload() -> None:
    """Before a snapshot is taken: load what every start needs, as far as it needs no browser."""
    for name in _files["preload.txt"].decode().split():
        __import__(name)
    from mas.app.language import texts

    for code in texts.LANGUAGES:
        texts.shipped(code)
    gc.collect()
    gc.freeze()


# Starting up makes many objects and little garbage. index.html turns collection on again.
gc.disable()
_files: dict[str, bytes] = marshal.loads(__loader__.get_data("archive"))  # type: ignore[name-defined]
# After the built-in and frozen modules, before any search of the file system.
sys.meta_path.insert(2, ArchiveImporter(_files))
