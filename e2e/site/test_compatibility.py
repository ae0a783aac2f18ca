"""What the site uses is in the oldest browsers that it names, by MDN's compatibility data."""

import json
import re

import pytest

from e2e.browsing import npm_packages
from mas.tools.site.browsers import OLDEST
from mas.tools.site.files import WEB

BROWSERS = OLDEST | {"safari_ios": OLDEST["safari"], "firefox_android": OLDEST["firefox"]}

# The page does without these where they are missing.
OPTIONAL_CSS = {"text-wrap", "forced-color-adjust", "user-select", "cursor"}
OPTIONAL_APIS = {"navigator.share", "navigator.vibrate", "navigator.wakeLock"}


@pytest.fixture(scope="module")
def data():
    return json.loads((npm_packages() / "@mdn/browser-compat-data/data.json").read_bytes())


def lacking(feature):
    """The browsers whose oldest version lacks a feature."""

    def number(version):
        return [int(part) for part in version.lstrip("≤").split(".")]

    def has(browser):
        support = feature["__compat"]["support"][browser]
        return any(
            entry["version_added"] not in (False, "preview")
            and number(entry["version_added"]) <= number(BROWSERS[browser])
            and not entry.keys() & {"flags", "prefix", "alternative_name"}
            for entry in (support if isinstance(support, list) else [support])
        )

    return [browser for browser in BROWSERS if not has(browser)]


def too_new(features, optional):
    return {name: old for name in features.keys() - optional if (old := lacking(features[name]))}


def test_the_style_sheets(site, data):
    css = "".join(content.decode() for path, content in site.items() if path.endswith(".css"))
    css = re.sub(r'url\(".*?"\)', "", css)
    patterns = {
        "properties": r"[{;]([a-z][a-z-]*):",
        "selectors": r":([a-z][a-z-]*)(?=[^{};]*\{)",
        "at-rules": r"@([a-z-]+)",
        "types": r"([a-z-]+)\(",
    }
    known = data["css"] | {"types": data["css"]["types"] | data["css"]["types"]["color"]}
    used = {
        name: known[kind][name]
        for kind, pattern in patterns.items()
        for name in re.findall(pattern, css)
        if name in known[kind]
    }
    assert used.keys() >= {"display", "has", "media", "clamp"}
    assert too_new(used, OPTIONAL_CSS) == {}


def test_the_members_of_the_browsers_globals(data):
    api = data["api"]
    owners = api | data["javascript"]["builtins"]
    owners |= {name.lower(): api[name] for name in ("Navigator", "Document", "History", "Crypto")}
    owners |= {"window": api["Window"]}
    sources = [*WEB.glob("page/**/*.py"), *WEB.glob("*.js"), *WEB.glob("boot/*.js")]
    code = "".join(path.read_text("utf-8") for path in sources)
    used = {
        f"{owner}.{member}": owners[owner][key]
        for owner, member in re.findall(r"\b(\w+)\??\.(?=(\w+))", code)
        for key in (member, f"{member}_static")
        if key in owners.get(owner, ())
    }
    assert used.keys() >= {"navigator.languages", "AbortSignal.timeout", "Promise.all"}
    assert too_new(used, OPTIONAL_APIS) == {}
