"""The whole build: from the sources to every file of the static site."""

import json
import re
from importlib.metadata import version
from pathlib import Path, PurePosixPath

from mas.tools.site import archives, art, bundles, cache, document, headers, node
from mas.tools.site.files import PACKAGE, WEB, Files, digest, hashed_path, read_tree, tree_digest

_CSS_FILE_URL = re.compile(r"""url\(["']?([\w./-]+\.\w+)["']?\)""")


def build_site() -> Files:
    """The site's files. Only the steps whose inputs have changed are run again."""
    libraries = {name: version(name).encode() for name in ("babel", "segno")}
    inputs = [read_tree(PACKAGE), read_tree(WEB), libraries]
    return cache.remember("site", inputs, lambda: _release(_assets()))


def _assets() -> Files:
    """Every file that gets a content-hashed address, by its plain name."""
    modules = node.installed(WEB)
    tools = read_tree(Path(__file__).parent) | node.pins(WEB)
    javascript = {path: code for path, code in read_tree(WEB).items() if path.endswith(".js")}
    drawn = art.build(modules, WEB)
    return {
        **_styled(modules, drawn | read_tree(WEB / "css")),
        **cache.remember("scripts", [tools, javascript], lambda: bundles.scripts(modules)),
        **archives.build(modules),
        "pyodide.asm.wasm": (modules / "pyodide/pyodide.asm.wasm").read_bytes(),
    }


def _styled(modules: Path, files: Files) -> Files:
    """`files` with its style sheets joined into two: the card faces, and all that paints first."""
    sheets = {name: css.decode() for name, css in files.items() if name.endswith(".css")}
    others = {name: content for name, content in files.items() if name not in sheets}

    def hashed_url(match: re.Match[str]) -> str:
        name = match[1].removeprefix("./")
        return f"url({PurePosixPath(hashed_path(name, others[name])).name})"

    def finished(css: str) -> bytes:
        return bundles.minified_css(modules, _CSS_FILE_URL.sub(hashed_url, css))

    cards = finished(sheets.pop("cards.css"))
    return others | {"cards.css": cards, "style.css": finished("\n".join(sheets.values()))}


def _release(assets: Files) -> Files:
    """Add the files with fixed addresses, which tie one set of assets together."""
    worker = assets.pop("sw.js")
    urls = {name: hashed_path(name, content) for name, content in assets.items()}
    site = {urls[name]: content for name, content in assets.items()}
    site["manifest.webmanifest"] = document.manifest(urls).encode()
    page = document.index(assets, urls)
    release = {
        "id": tree_digest(site, {"index.html": page.encode(), "sw.js": worker}),
        "digests": {path: digest(content) for path, content in sorted(site.items())},
        "evictedNotice": document.paragraphs("evicted"),
    }
    site["index.html"] = page.replace(document.RELEASE_PLACEHOLDER, str(release["id"])).encode()
    site["sw.js"] = f"const RELEASE={json.dumps(release)};\n".encode() + worker
    site["robots.txt"] = b"User-agent: *\nAllow: /\n"
    return site | {"_headers": headers.render(site)}
