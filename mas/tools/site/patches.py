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


def try_out(modules: Path, wasm: bytes, start: bytes, rest: bytes) -> None:
    """Start Python as it will be shipped, and stop the build if that fails."""
    files = {"pyodide.asm.wasm": wasm, "python_stdlib.zip": start, "rest": rest}

    def trial() -> Files:
        with cache.scratch() as folder:
            write_tree({name: gzip.decompress(file) for name, file in files.items()}, Path(folder))
            return {"output": node.run("trial.mjs", modules, folder=folder)}

    cache.remember("trial", [files, read_tree(SCRIPTS)], trial)
