"""The page to beat: PyScript and Pyodide exactly as npm delivers them, with no game."""

import json
from pathlib import PurePosixPath

from mas.tools.site import node
from mas.tools.site.files import WEB, read_tree

_PAGE = b"""<!doctype html>
<title>Stock</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="pyscript/core.css">
<script type="module" src="pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
import dataclasses, enum, random, json, typing
import js
js.performance.mark("mas:ready")
</script>
"""

# Only registered for the offline start, so that both pages start from the same kind of cache.
_WORKER = b"""
addEventListener("fetch", (event) => event.respondWith(caches.match(event.request)));
"""

_TYPES = {
    "": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".json": "application/json",
    ".wasm": "application/wasm",
    ".zip": "application/zip",
}


def site():
    modules = node.installed(WEB)
    files = read_tree(modules / "pyodide", "pyodide/") | {"sw.js": _WORKER}
    files |= read_tree(modules / "@pyscript/core/dist", "pyscript/")
    rules = "".join(
        f"/{path}\n  Content-Type: {_TYPES[suffix]}\n"
        for path in ["", *files]
        if (suffix := PurePosixPath(path).suffix) in _TYPES
    )
    return files | {"index.html": _PAGE, "_headers": rules.encode()}


def requested(page):
    """The paths that the stock page has loaded."""
    urls = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    return {url.removeprefix(page.url) for url in urls}


def keep_offline(page):
    page.evaluate(
        f"""async () => {{
            await (await caches.open("stock")).addAll({json.dumps(["./", *requested(page)])});
            await navigator.serviceWorker.register("sw.js");
            await navigator.serviceWorker.ready;
        }}"""
    )
