"""New releases, broken ones and rollbacks."""

import pytest
from playwright.sync_api import expect

from e2e.browsing import run_python, wait_offline_ready, wait_ready, wait_until

NEWS = {"page/news.txt": b"new"}

STORED = """caches.keys().then(([name]) => caches.open(name)).then((store) => store.keys())
    .then((keys) => keys.map(({ url }) => url))"""

# Requests one after another, while a new worker installs and asks to take over.
KEEP_ASKING = """navigator.serviceWorker.ready.then((registration) => {
    registration.addEventListener("updatefound", () => {
        const asking = setInterval(() => fetch("manifest.webmanifest"), 4);
        const worker = registration.installing;
        worker.addEventListener("statechange", () => setTimeout(() => clearInterval(asking), 300));
    });
})"""


def has_news(page):
    return run_python(page, "import page\n'page/news.txt' in page.__loader__._files")


def return_to(page):
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def deploy(host, site, page):
    """A look for updates is merged with one under way, so that one must end before the deploy."""
    page.evaluate("navigator.serviceWorker.ready.then((it) => it.update()).then(() => {})")
    host.site = site
    host.sent.clear()
    return_to(page)
    wait_until(page, "mas.updateReady")


def apply_update(page):
    with page.expect_navigation():
        page.evaluate("mas.applyUpdate()")
    wait_ready(page)


def start_game(page):
    page.locator("[data-action=start]").tap()
    expect(page.locator("[data-hand] [data-card]").first).to_be_visible()


def test_an_update_waits_for_the_player_and_can_be_rolled_back(host, installed, site, release_with):
    start_game(installed)
    deploy(host, release_with(NEWS), installed)
    fetched = {name.split(".")[0] for name, _size in host.sent}
    assert fetched - {"manifest"} == {"sw", "index", "assets/rest"}

    # A new tab gets the new release, while the old one keeps its own files.
    with installed.context.new_page() as newer:
        newer.goto(host.url)
        wait_offline_ready(newer)
        assert has_news(newer)
    (old_app,) = site.keys() - host.site.keys()
    assert installed.evaluate("(url) => fetch(url).then(({ ok }) => ok)", old_app)
    installed.locator("[data-value=menu]").tap()
    expect(installed.get_by_role("dialog")).to_be_visible()
    assert not has_news(installed)

    apply_update(installed)
    wait_offline_ready(installed)
    assert has_news(installed)
    assert not installed.evaluate("mas.updateReady")
    wait_until(installed, f"{STORED}.then((urls) => urls.join().match(/rest\\./g).length === 1)")

    deploy(host, site, installed)
    apply_update(installed)
    assert not has_news(installed)


def test_an_update_is_offered_though_the_old_worker_was_busy(host, installed, release_with):
    installed.evaluate(KEEP_ASKING)
    deploy(host, release_with(NEWS), installed)
    apply_update(installed)
    assert has_news(installed)


@pytest.mark.usefixtures("failing_requests")
def test_an_update_that_breaks_off_leaves_the_old_release_whole(host, installed, release_with):
    host.site = release_with(NEWS)
    host.fault, host.faulty = "cut", "assets/rest"
    installed.evaluate(
        """navigator.serviceWorker.ready.then((registration) => {
            registration.addEventListener("updatefound", () => (window.next = registration.installing));
        })"""
    )
    return_to(installed)
    wait_until(installed, "window.next?.state === 'redundant'")

    host.fault, host.faulty = "down", ""
    installed.reload()
    wait_offline_ready(installed)
    assert not has_news(installed)
    assert not installed.evaluate("mas.updateReady")


def test_the_next_good_deploy_replaces_a_broken_one(host, open_page, problems, site, release_with):
    problems.allow("marshal|Python stopped early")
    host.site = release_with({"page/setup/home.py": b"not bytecode"})
    page = open_page(host.url, ready=False)
    expect(page.get_by_role("alertdialog")).to_contain_text("could not start")
    wait_offline_ready(page)

    host.site = site
    return_to(page)
    wait_ready(page)
