"""The whole build: from the sources to every file of the static site."""

import json
import re
from importlib.metadata import version
from pathlib import Path, PurePosixPath

from mas.tools.site import (
    archives,
    art,
    bundles,
    cache,
    document,
    headers,
    licences,
    node,
    patches,
    wasm,
)
from mas.tools.site.files import (
    PACKAGE,
    WEB,
    Files,
    digest,
    hashed_path,
    packed,
    read_tree,
    tree_digest,
    unpacked,
)

_CSS_FILE_URL = re.compile(r"""url\(["']?([\w./-]+\.\w+)["']?\)""")
_FOR_INSTALLING = re.compile(r"icon-.*512")  # the system keeps its own copy
_UNHASHED = ("boot.js", "sw.js", "licences.txt")  # the first is part of the page


def build_site(address: str = "") -> Files:
    """The site's files, for `address` if that is known. Only changed steps are run again."""
    versions = {
        name: version(name).encode() for name in ("mas", "babel", "deflate", "fonttools", "segno")
    }
    inputs = [read_tree(PACKAGE), read_tree(WEB), versions, {"address": address.encode()}]
    return cache.remember("site", inputs, lambda: release(assets(), address))


def assets() -> Files:
    """The scripts, styles, art and Python, by their plain names."""
    modules = node.installed(WEB)
    tools = read_tree(Path(__file__).parent) | node.pins(WEB)
    javascript = {path: code for path, code in read_tree(WEB).items() if path.endswith(".js")}
    drawn = art.build(modules, WEB)
    files = {
        **_styled(modules, drawn | read_tree(WEB / "css")),
        **cache.remember("scripts", [tools, javascript], lambda: bundles.scripts(modules)),
        **archives.build(modules),
        "licences.txt": licences.notices(modules),
        **cache.remember(
            "wasm", [tools], lambda: {"pyodide.wasm.bin": packed(wasm.slimmed(modules))}
        ),
    }
    patches.try_out(modules, wasm.slimmed_script(modules), files)
    return files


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


def release(files: Files, address: str = "") -> Files:
    """The site: `files` at hashed addresses, and the few fixed ones that tie them together."""
    urls = {
        name: hashed_path(name, content) for name, content in files.items() if name not in _UNHASHED
    }
    site = {url: files[name] for name, url in urls.items()}
    site["manifest.webmanifest"] = document.manifest(urls).encode()
    site["licences.txt"] = files["licences.txt"]
    page = document.index(files, urls, address)
    release_id = tree_digest(files, site, {"index.html": page.encode()})
    for_worker = {
        "id": release_id,
        "digests": {
            path: digest(unpacked(path, site[path]))
            for path in sorted(site)
            if not _FOR_INSTALLING.search(path)
        },
        "evictedNotice": document.paragraphs("evicted"),
    }
    site["index.html"] = page.replace(document.RELEASE_PLACEHOLDER, release_id).encode()
    site["sw.js"] = f"const RELEASE={json.dumps(for_worker)};\n".encode() + files["sw.js"]
    # The rest is not stored for offline use.
    site["preview.jpg"] = (WEB / "art/preview.jpg").read_bytes()
    site |= read_tree(WEB / "screenshots", "screenshots/")
    site["robots.txt"] = b"User-agent: *\nAllow: /\n"
    return site | {"_headers": headers.render(site, files["boot.js"])}
