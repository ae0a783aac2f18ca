"""The Python that the browser runs, as two archives of bytecode: the app and its libraries."""

import gzip
from importlib.metadata import distribution
from pathlib import Path

from mas.tools import catalogue
from mas.tools.site import cache, node
from mas.tools.site.files import PACKAGE, SCRIPTS, WEB, Files, read_tree, tree_digest, write_tree


def app_sources() -> Files:
    """Our own modules and their data, by their paths in the browser."""
    files = {"mas/__init__.py": (PACKAGE / "__init__.py").read_bytes()}
    for layer in ("engine", "bots", "app"):
        files |= read_tree(PACKAGE / layer, f"mas/{layer}/")
    files |= read_tree(WEB / "page", "page/")
    for language in catalogue.LANGUAGES:
        files[f"mas/app/locale/{language}.mo"] = catalogue.compiled(language)
    return {path: content for path, content in files.items() if not path.endswith(".po")}


def build(modules: Path) -> Files:
    app = app_sources()
    library = (
        read_tree(modules / "@pyscript/core/src/stdlib/pyscript", "pyscript/")
        | read_tree(Path(str(distribution("segno").locate_file("segno"))), "segno/")
        | read_tree(WEB / "runtime/python")
    )
    compiler = read_tree(SCRIPTS) | node.pins(WEB)

    def pack() -> Files:
        with cache.scratch() as job:
            write_tree(app, Path(job, "app"))
            write_tree(library, Path(job, "library"))
            bytecode = cache.folder(f"bytecode/{tree_digest(compiler)}")
            mounts = {"/job": job, "/cache": str(bytecode)}
            node.run("pyodide.mjs", modules, module="pack", mounts=mounts)
            # Compressed here, because hosts only compress the types that they know.
            return {
                name: gzip.compress(Path(job, name).read_bytes(), mtime=0)
                for name in ("app.bin", "library.bin")
            }

    return cache.remember("archives", [app, library, compiler], pack)
