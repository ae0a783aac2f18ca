"""After one visit, on a plain host under a sub-path."""

from importlib.metadata import version

import pytest
from playwright.sync_api import expect

from e2e.browsing import wait_offline_ready, wait_ready, wait_until
from e2e.hosts import PORTAL_PAGE

pytestmark = pytest.mark.usefixtures("failing_requests")


def evict(page, pattern):
    """Remove the matching files from the offline copy, and everything from the HTTP cache."""
    removed = page.evaluate(
        """async (pattern) => {
            const store = await caches.open((await caches.keys())[0]);
            const keys = (await store.keys()).filter(({ url }) => url.match(pattern));
            return Promise.all(keys.map((key) => store.delete(key)));
        }""",
        pattern,
    )
    assert removed
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def test_it_starts_whatever_the_network_does(host, open_page):
    page = open_page(f"{host.url}index.html")  # The host redirects this.
    wait_offline_ready(page)

    for host.fault, address in [("down", "index.html"), ("portal", "?utm_source=x"), ("hang", "")]:
        response = page.goto(host.url + address)
        wait_ready(page)
        wait_offline_ready(page)
        assert response.from_service_worker
        # Safari refuses a redirected response from a service worker.
        assert not page.evaluate("fetch('index.html').then(({ redirected }) => redirected)")


def test_an_evicted_file_is_reported_and_then_repaired(host, installed):
    evict(installed, "wasm")
    host.fault = "portal"
    installed.reload()
    expect(installed.get_by_role("alertdialog")).to_contain_text("no longer on this device")
    wait_until(installed, "mas.offline === 'incomplete'")
    stored = installed.evaluate(
        """async () => {
            const responses = await (await caches.open((await caches.keys())[0])).matchAll();
            return Promise.all(responses.map((response) => response.text()));
        }"""
    )
    assert PORTAL_PAGE.decode() not in stored

    host.fault = None
    host.sent.clear()
    installed.get_by_role("button", name="Try again").tap()
    wait_offline_ready(installed)
    assert [name.split(".")[1] for name, _size in host.sent if name != "sw.js"] == ["wasm"]


def test_even_the_loss_of_the_style_sheet_or_the_page_is_said_plainly(host, installed):
    host.fault = "down"
    for pattern in (r"/style\.", r"/\?release"):
        evict(installed, pattern)
        installed.reload()
        expect(installed.get_by_text("no longer on this device")).to_be_visible()

    host.fault = None
    installed.reload()
    wait_offline_ready(installed)


def test_the_version_and_the_whole_licences_are_there_offline(host, installed):
    host.fault = "down"
    assert installed.evaluate("mas.version").startswith(f"{version('mas')} (")
    installed.goto(f"{host.url}licences.txt")
    notices = installed.inner_text("body")
    works = ["modified Pyodide", "zstd", "Expat", "libmpdec", "HACL*", "Emscripten"]
    texts = ["PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2", "Exhibit B"]
    assert [part for part in works + texts if part not in notices] == []


def test_the_worker_can_take_over_in_the_middle_of_a_start(installed):
    installed.add_init_script("Object.defineProperty(navigator.serviceWorker, 'controller', {})")
    installed.reload()
    wait_ready(installed)
    assert installed.evaluate("navigator.serviceWorker.controller") is None
