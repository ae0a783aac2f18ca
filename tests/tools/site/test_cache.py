"""The build's cache mends itself."""

import pytest

from mas.tools.site import cache, node
from mas.tools.site.files import WEB, write_tree


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(cache.platformdirs, "user_cache_path", lambda _name: tmp_path)


@pytest.mark.parametrize(
    "damage",
    [lambda entry: entry[:9], lambda entry: b"text", lambda entry: entry.replace(b"good", b"evil")],
    ids=["cut", "replaced", "changed"],
)
def test_a_damaged_entry_is_made_again(damage):
    cache.remember("step", [], lambda: {"file": b"good"})
    assert cache.remember("step", [], dict) == {"file": b"good"}
    (entry,) = cache.folder("step").iterdir()
    entry.write_bytes(damage(entry.read_bytes()))
    assert cache.remember("step", [], lambda: {"file": b"new"}) == {"file": b"new"}


def test_damaged_packages_are_fetched_again(monkeypatch):
    fetches = []

    def npm_ci(project):
        fetches.append(project)
        write_tree({"node_modules/a/index.js": b"whole"}, project)

    monkeypatch.setattr(node, "_npm_ci", npm_ci)
    (node.installed(WEB) / "a/index.js").unlink()
    (node.installed(WEB) / "a/index.js").write_bytes(b"cut")
    node.installed(WEB)
    assert (node.installed(WEB) / "a/index.js").read_bytes() == b"whole"
    assert len(fetches) == 3
