"""The site's JavaScript and CSS, bundled and minified by esbuild."""

import json
from pathlib import Path

from mas.tools.site import browsers, node, wasm
from mas.tools.site.files import WEB, Files
from mas.tools.site.patches import require

_BROWSERS = [name + version for name, version in browsers.OLDEST.items()]

_PYSCRIPT_SUBSTITUTES = {
    # Editors, terminals and the like: none is used.
    "@pyscript/core/src/plugins.js": "export default {};",
    # PyScript's Python package ships as bytecode, instead of being compiled at every start.
    "@pyscript/core/src/stdlib.js": 'export const stdlib = "import pyscript", optional = "";',
    # There is one interpreter, on the main thread.
    "polyscript/esm/worker/xworker.js": "export default undefined;",
    "@pyscript/core/src/sync.js": "export default {};",
    # Mounted folders and a cache of PyPI packages are not used either. Both open IndexedDB at
    # once, which delays the start and prevents it where storage is blocked.
    "@pyscript/core/src/fs.js": "export {};",
    "@webreflection/idb-map/sync.js": "export default class { sync() {} close() {} }",
}

# What web/runtime replaces or calls, though it is no part of their public interfaces.
_RELIED_ON = {
    "pyodide/pyodide.mjs": ("fetch(", "WebAssembly.instantiateStreaming", "_loadSnapshot"),
    "pyodide/pyodide.asm.mjs": (
        "new WebAssembly.Memory(",
        '"Suspending"',
        ".on_fatal",
        "onRuntimeInitialized",
    ),
    "@pyscript/core/src/hooks.js": ("onBeforeRunAsync",),
}


def scripts(modules: Path) -> Files:
    def bundle(entry: str, substitutes: dict[str, str] | None = None, **options: object) -> bytes:
        options = {"entryPoints": [str(WEB / entry)], "bundle": True, "target": _BROWSERS} | options
        return node.run("esbuild.mjs", modules, options=options, substitutes=substitutes or {})

    for file, names in _RELIED_ON.items():
        source = (modules / file).read_text("utf-8")
        for name in names:
            require(name in source, f"{file} has {name}")
    lock = json.loads((modules / "pyodide/pyodide-lock.json").read_bytes())
    return {
        # It has to run in a browser that is too old for the game, in order to say so.
        "boot.js": bundle("boot/boot.js", target="es2017"),
        "sw.js": bundle("service-worker.js"),
        "scanner.js": bundle("runtime/scanner.js", format="esm"),
        "pyscript.js": bundle("runtime/pyscript.js", _PYSCRIPT_SUBSTITUTES, format="esm"),
        "pyodide.js": bundle(
            "runtime/pyodide.js",
            {wasm.SCRIPT: wasm.slimmed_script(modules)},
            format="esm",
            inject=[
                str(WEB / "runtime" / name) for name in ("prefetched.js", "unshared-memory.js")
            ],
            define={"EMPTY_LOCK_FILE": json.dumps({"info": lock["info"], "packages": {}})},
        ),
    }


def minified_css(modules: Path, css: str) -> bytes:
    options = {"stdin": {"contents": css, "loader": "css"}, "target": _BROWSERS}
    return node.run("esbuild.mjs", modules, options=options)
