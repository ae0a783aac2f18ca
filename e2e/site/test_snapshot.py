"""Later starts come from a snapshot of Python's memory, and nothing but the time shows it."""

from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from e2e.browsing import IS_WARM, run_python, wait_for_snapshot, wait_ready, wait_until
from e2e.player import HURRY, configure, go_to, open_game, play_to_end, position, record_of, tap
from e2e.storage import reload
from mas.tools.site.archives import app_sources

_REPLACE_SNAPSHOT = """async (isSigned) => {
  const store = await caches.open((await caches.keys())[0]);
  const key = (await store.keys()).find(({ url }) => url.includes("snapshot"));
  const stored = await store.match(key), bytes = new Uint8Array(await stored.arrayBuffer());
  bytes[isSigned ? 0 : bytes.length - 1] ^= 1;
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes), 0, 8).toHex();
  const headers = new Headers(stored.headers);
  if (isSigned) headers.set("Digest", hash);
  await store.put(key, new Response(bytes, { headers }));
}"""


@pytest.fixture
def page(open_page, host):
    page = open_page(host.url, snapshot=True, init_script=HURRY, timezone_id="Pacific/Auckland")
    wait_for_snapshot(page)
    return page


def test_each_start_has_luck_of_its_own_and_the_whole_game_works_offline(page, host):
    host.fault, luck = "down", []
    configure(page, ["", "bot:master"], language="sv")
    run_python(page, "from __main__ import app\nawait app.saves.leave_game()")  # after the write
    for _ in range(2):
        reload(page)
        assert page.evaluate(IS_WARM)
        tap(page, "start")
        luck.append((record_of(page)["deck"], run_python(page, "import random\nrandom.random()")))
        tap(page, "menu")
        tap(page, "leave")
    assert all(first != second for first, second in zip(*luck, strict=True))

    catalogues = "from mas.app.language.texts import shipped\nshipped.cache_info().currsize"
    assert run_python(page, catalogues) > 1  # a start that read its own would hold only that

    modules = [path.removesuffix(".py") for path in app_sources() if path.endswith(".py")]
    names = [module.removesuffix("/__init__").replace("/", ".") for module in modules]
    run_python(page, "\n".join(f"import {name}" for name in names))
    open_game(page, position("5S 9D 2C", "6S 3C JD"), ["", "bot:master"])
    play_to_end(page)
    expect(page.locator(".result h1")).to_contain_text("blev mas")
    page.clock.set_system_time(datetime(2028, 2, 28, 12, tzinfo=UTC))
    go_to(page, "daily(None)")
    expect(page.locator("dialog")).to_contain_text("29 februari")


def test_a_snapshot_that_is_damaged_or_does_not_start_costs_only_time(page, problems):
    problems.allow("invalid magic number|snapshot is damaged")
    for is_signed in (False, True):
        page.evaluate(_REPLACE_SNAPSHOT, is_signed)
        reload(page)
        assert not page.evaluate(IS_WARM)
        wait_for_snapshot(page)
    reload(page)
    assert page.evaluate(IS_WARM)


def test_an_update_never_starts_from_the_old_release_s_snapshot(page, host, release_with):
    host.site = release_with({"mas/news.txt": b"new"})
    reload(page)
    wait_until(page, "mas.updateReady")
    with page.expect_navigation():
        page.get_by_role("button", name="Update").tap()
    wait_ready(page)
    assert run_python(page, "import pkgutil\npkgutil.get_data('mas', 'news.txt').decode()") == "new"
    wait_for_snapshot(page)
    keys = "caches.keys().then(([name]) => caches.open(name)).then((store) => store.keys())"
    urls = page.evaluate(keys + ".then((keys) => keys.map(({ url }) => url))")
    assert sum("snapshot" in url for url in urls) == 1
