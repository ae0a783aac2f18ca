"""Runs inside Pyodide: compiles the app, and as much of the libraries as its imports reach.

Reads /job/app, /job/library and /job/stand-ins (which lie over the libraries), and writes the two
archives that web/runtime/python/sitecustomize.py imports from.
"""

import ast
import contextlib
import functools
import hashlib
import importlib.util
import marshal
import os
import sys
import zipfile
import zlib
from collections.abc import Iterator
from importlib.machinery import FrozenImporter
from pathlib import Path

JOB = Path("/job")
CACHE = Path("/cache")

# Python imports these from the zip itself, before sitecustomize has installed the importer.
FIRST = ["encodings", "encodings.aliases", "encodings.utf_8", "sitecustomize"]

# Imported from C or JavaScript, or by a computed name, so no import statement leads to them.
UNSEEN = [
    *("_pyodide.docstring", "_pyodide._future_helper", "_pyodide.jsbind", "pyscript"),
    *("pyodide.code", "pyodide._package_loader", "collections.abc"),
    *(f"encodings.{name}" for name in ("ascii", "latin_1", "cp1252", "utf_8_sig", "utf_16")),
    *(f"encodings.{name}" for name in ("utf_16_le", "utf_16_be", "unicode_escape")),
]

# Parts of the libraries that a page has no use for, but that a function here or there imports.
# They still ship if the app, or the top level of a shipped module, imports them.
FOR_DESKTOPS = {
    *("argparse", "doctest", "optparse", "pdb", "pydoc", "_pyrepl", "site", "sysconfig"),
    *("tracemalloc", "unittest", "multiprocessing", "pickle", "tarfile", "zipfile", "shutil"),
    *("tempfile", "subprocess", "socket", "ssl", "email", "http", "urllib.request", "ctypes"),
    *("importlib.metadata", "importlib.resources", "importlib.readers", "pyscript.web"),
    *("concurrent.futures.process", "concurrent.futures.interpreter", "_pydecimal", "_pydatetime"),
    *("pyodide._nodesock_transport", "asyncio.windows_events", "encodings._win_cp_codecs"),
    *("py_compile", "rlcompleter", "webbrowser", "html.entities", "asyncio.unix_events"),
    *("difflib", "getopt", "locale"),
}

# What nearly every visit imports, and the modules that are the browser itself.
EVERY_START = ["pyscript", "pyodide.code", "page.main", "page.setup.home", "page.play.game"]
BROWSER = {"js", "pyodide_js", "polyscript", "_pyscript"}

Import = tuple[str, bool]  # A module's name, and whether it is imported only on some paths.


def read_folder(folder: Path) -> dict[str, bytes]:
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {str(path.relative_to(folder)): path.read_bytes() for path in paths}


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def imports(node: ast.AST, package: str, optional: bool = False) -> Iterator[Import]:
    match node:
        case ast.Import(names):
            yield from ((alias.name, optional) for alias in names)
        case ast.ImportFrom(module, names, level):
            base = importlib.util.resolve_name("." * level + (module or ""), package)
            yield base, optional
            yield from ((f"{base}.{alias.name}", optional) for alias in names)
        case ast.If(test) if ast.unparse(test) in ("__name__ == '__main__'", "TYPE_CHECKING"):
            for child in node.orelse:
                yield from imports(child, package, optional)
        case ast.FunctionDef("_test" | "_test_generator" | "_main"):
            pass
        case ast.Module() | ast.stmt() | ast.ExceptHandler() | ast.match_case():
            optional = optional or not isinstance(node, ast.Module | ast.ClassDef)
            for part in ast.iter_child_nodes(node):
                yield from imports(part, package, optional)


@functools.cache
def compiled(path: str, source: bytes) -> tuple[bytes, list[Import]]:
    """A module's marshalled code, without docstrings, and its imports."""
    entry = CACHE / hashlib.sha256(path.encode() + source).hexdigest()
    with contextlib.suppress(FileNotFoundError, zlib.error):  # zlib's checksum finds damage.
        cached: tuple[bytes, list[Import]] = marshal.loads(zlib.decompress(entry.read_bytes()))
        return cached
    tree = ast.parse(source, path)
    found = list(imports(tree, module_name(path.rpartition("/")[0])))
    if path.startswith(("mas/", "page/")):
        drop_signatures(tree)
    code = marshal.dumps(compile(tree, path, "exec", dont_inherit=True, optimize=2))
    draft = entry.with_suffix(f".{os.urandom(8).hex()}")
    draft.write_bytes(zlib.compress(marshal.dumps((code, found)), level=0))
    draft.replace(entry)
    return code, found


def drop_signatures(tree: ast.Module) -> None:
    """Each function's annotations would become a second function, which the app never calls."""
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None


def with_parents(name: str) -> list[str]:
    parts = name.split(".")
    return [".".join(parts[: length + 1]) for length in range(len(parts))]


def reached(roots: list[str], library: dict[str, bytes]) -> set[str]:
    """The paths of the library's modules that `roots` can lead to."""
    paths = {module_name(path): path for path in library if path.endswith(".py")}
    found: set[str] = set()
    waiting = list(roots)
    while waiting:
        for name in with_parents(waiting.pop()):
            if (path := paths.get(name)) and path not in found:
                found.add(path)
                waiting += [
                    imported
                    for imported, optional in compiled(path, library[path])[1]
                    if not optional or FOR_DESKTOPS.isdisjoint(with_parents(imported))
                ]
    return found


def imported_with(roots: list[str], files: dict[str, bytes]) -> set[str]:
    """The names of the modules that importing `roots` imports at once."""
    found: set[str] = set()
    waiting = list(roots)
    while waiting:
        for name in set(with_parents(waiting.pop())) - found:
            found.add(name)
            stem = name.replace(".", "/")
            for path in files.keys() & {f"{stem}.py", f"{stem}/__init__.py"}:
                waiting += [each for each, late in compiled(path, files[path])[1] if not late]
    return found


def preloadable(files: dict[str, bytes]) -> list[str]:
    """The modules of every start that a snapshot can hold: those that keep no JavaScript object."""
    needed = sorted(imported_with(EVERY_START, files) & set(map(module_name, files)))
    return [name for name in needed if BROWSER.isdisjoint(imported_with([name], files))]


def library_for(app: dict[str, bytes], library: dict[str, bytes]) -> dict[str, bytes]:
    wanted = [
        name for path in app if path.endswith(".py") for name, _ in compiled(path, app[path])[1]
    ]
    # These are part of the interpreter, and never read from a file.
    frozen = {"importlib/_bootstrap.py", "importlib/_bootstrap_external.py"}
    return {
        path: library[path]
        for path in reached(FIRST + UNSEEN + wanted, library) - frozen
        if module_name(path) in FIRST or not FrozenImporter.find_spec(module_name(path))
    }


def archive(files: dict[str, bytes]) -> bytes:
    return marshal.dumps(
        {
            path: compiled(path, content)[0] if path.endswith(".py") else content
            for path, content in sorted(files.items())
        },
        2,  # Later formats record which objects happened to be shared.
    )


def main() -> None:
    app = read_folder(JOB / "app")
    with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as stdlib:
        library = {path: stdlib.read(path) for path in stdlib.namelist()}
    library |= read_folder(JOB / "library")
    stand_ins = read_folder(JOB / "stand-ins")
    if strays := stand_ins.keys() - library.keys() - {"sitecustomize.py", "README.md"}:
        raise LookupError(f"These stand in for modules that no longer exist: {sorted(strays)}")
    library |= stand_ins

    # The page's script imports `page.main`, and then waits for the rest to arrive.
    at_once = imported_with(["page.main"], app)
    start = {path: app[path] for path in app if module_name(path) in at_once}
    start |= library_for(start, library)
    whole = app | library_for(app, library)
    rest = {path: whole[path] for path in whole.keys() - start.keys()}
    rest["preload.txt"] = " ".join(preloadable(library | app)).encode()

    (JOB / "rest.bin").write_bytes(archive(rest))
    with zipfile.ZipFile(JOB / "start.bin", "w") as output:
        for path in sorted(path for path in start if module_name(path) in FIRST):
            header = importlib.util.MAGIC_NUMBER + b"\1" + bytes(11)  # "Has no source to check."
            output.writestr(
                zipfile.ZipInfo(f"{path}c"), header + compiled(path, start.pop(path))[0]
            )
        output.writestr(zipfile.ZipInfo("archive"), archive(start))
