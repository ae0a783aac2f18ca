"""The Python that the browser runs, as two archives of bytecode: what starts it, and the rest."""

from importlib.metadata import distribution
from pathlib import Path

from mas.tools import catalogue
from mas.tools.site import cache, node
from mas.tools.site.files import (
    PACKAGE,
    SCRIPTS,
    WEB,
    Files,
    packed,
    read_tree,
    tree_digest,
    write_tree,
)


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
    library = read_tree(modules / "@pyscript/core/src/stdlib/pyscript", "pyscript/") | read_tree(
        Path(str(distribution("segno").locate_file("segno"))), "segno/"
    )
    stand_ins = read_tree(WEB / "runtime/python")
    compiler = read_tree(SCRIPTS) | node.pins(WEB)

    def pack() -> Files:
        with cache.scratch() as job:
            write_tree(app, Path(job, "app"))
            write_tree(library, Path(job, "library"))
            write_tree(stand_ins, Path(job, "stand-ins"))
            bytecode = cache.folder(f"bytecode/{tree_digest(compiler)}")
            mounts = {"/job": job, "/cache": str(bytecode)}
            node.run("pyodide.mjs", modules, module="pack", mounts=mounts)
            return {
                name: packed(Path(job, name).read_bytes()) for name in ("start.bin", "rest.bin")
            }

    return cache.remember("archives", [app, library, stand_ins, compiler], pack)
