"""The build stops when Pyodide or PyScript is no longer what its changes assume."""

import click
import pytest

from mas.tools.site import bundles, node, wasm
from mas.tools.site.files import WEB


def test_a_substitute_that_matches_nothing_stops_the_build():
    job = {"options": {"stdin": {"contents": ""}}, "substitutes": {"gone/file.js": "export {};"}}
    with pytest.raises(click.ClickException, match=r"gone/file\.js has a substitute"):
        node.run("esbuild.mjs", node.installed(WEB), **job)


def test_a_private_name_that_is_gone_stops_the_build(monkeypatch):
    monkeypatch.setitem(bundles._RELIED_ON, "pyodide/pyodide.mjs", ("_renamed",))
    with pytest.raises(click.ClickException, match="has _renamed"):
        bundles.scripts(node.installed(WEB))


@pytest.mark.parametrize("script", [b"", b"function assignWasmExports(all){}"])
def test_a_script_that_names_its_exports_in_another_way_stops_the_build(script):
    sections = {wasm._EXPORTS: b"\x01\x06malloc\x00\x00", wasm._IMPORTS: b""}
    with pytest.raises(click.ClickException, match="no longer so"):
        wasm._used_exports(sections, script)
