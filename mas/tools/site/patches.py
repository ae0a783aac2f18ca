"""The build changes Pyodide and PyScript in a few places, and stops if they aren't as expected."""

import gzip
from pathlib import Path

import click

from mas.tools.site import cache, node
from mas.tools.site.files import SCRIPTS, Files, read_tree, write_tree


def require(holds: bool, assumption: str) -> None:
    if not holds:
        raise click.ClickException(
            f"The build assumes that {assumption}, and that is no longer so. See docs/start.md."
        )


def try_out(modules: Path, script: str, built: Files) -> None:
    """Start Python as it will be shipped, and stop the build if that fails."""
    names = {
        "pyodide.wasm.bin": "pyodide.asm.wasm",
        "start.bin": "python_stdlib.zip",
        "rest.bin": "rest",
    }
    files = {theirs: gzip.decompress(built[ours]) for ours, theirs in names.items()}
    files["pyodide.asm.mjs"] = script.encode()

    def trial() -> Files:
        with cache.scratch() as folder:
            write_tree(files, Path(folder))
            return {"output": node.run("trial.mjs", modules, folder=folder)}

    cache.remember("trial", [files, read_tree(SCRIPTS)], trial)
