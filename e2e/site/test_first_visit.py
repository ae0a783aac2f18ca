"""From the first request until Python takes over."""

import json
from collections import Counter

import pytest
from playwright.sync_api import expect

from e2e.browsing import axe_violations, wait_offline_ready, wait_until
from e2e.chromium import INSECURE_HOST

NOT_STORED = (
    "assets/icon-512",
    "assets/icon-maskable",
    "_headers",
    "robots.txt",
    "preview.jpg",
    "screenshots/",
)

RECORD_PROGRESS = """
    window.progress = new Set();
    new MutationObserver(() => progress.add(document.querySelector("#boot-status progress")?.value))
        .observe(document, { subtree: true, childList: true, attributes: true });
"""

BLOCK_STORAGE = """
    for (const [owner, name] of [
        [window, "localStorage"], [window, "indexedDB"], [window, "caches"],
        [navigator, "serviceWorker"],
    ]) {
        Object.defineProperty(owner, name, {
            get() { throw new DOMException("Blocked", "SecurityError"); },
        });
    }
"""


@pytest.fixture
def waiting_for_python(host):
    host.fault, host.faulty = "hang", ".wasm"
    return host


def test_each_file_is_fetched_once_with_real_progress(host, open_page):
    page = open_page(host.url, init_script=RECORD_PROGRESS)
    wait_offline_ready(page)

    needed = [name for name in host.site if not name.startswith(NOT_STORED)]
    assert Counter(name for name, _size in host.sent) == Counter(needed)
    assert len([value for value in page.evaluate("[...progress]") if value and value < 1]) > 1


def test_a_tap_before_python_is_up_starts_the_game(waiting_for_python, open_page):
    page = open_page(waiting_for_python.url, ready=False)
    start = page.locator("[data-action=start]")
    start.tap()
    expect(start).to_have_attribute("aria-busy", "true")
    expect(page.locator("#boot-status progress")).to_be_visible()
    assert axe_violations(page) == []

    waiting_for_python.released.set()
    expect(page.locator("[data-hand] [data-card]").first).to_be_visible()


@pytest.mark.parametrize(
    ("locale", "stored", "language", "theme"),
    [
        ("sv-SE", None, "sv", "auto"),
        ("de-DE", "{damaged", "en", "auto"),
        ("en-GB", json.dumps({"language": "sv", "theme": "dark"}), "sv", "dark"),
    ],
)
def test_the_first_paint_has_the_players_look(
    waiting_for_python, open_page, locale, stored, language, theme
):
    script = stored and f"if (location.host) localStorage['mas:look'] = {stored!r}"
    page = open_page(waiting_for_python.url, ready=False, locale=locale, init_script=script)

    fetching = {"sv": "Hämtar spelet", "en": "Fetching the game"}[language]
    expect(page.locator("#boot-status")).to_have_text(fetching)
    expect(page.locator("html")).to_have_attribute("lang", language)
    expect(page.locator("html")).to_have_attribute("data-theme", theme)
    assert page.content().count('data-action="start"') == 1


@pytest.mark.usefixtures("failing_requests")
def test_a_broken_download_says_so_and_can_be_retried(host, open_page):
    for host.fault, host.faulty in [
        ("portal", "start."),
        ("cut", "rest."),
        ("cut", "cards"),
        ("cut", ".wasm"),
    ]:
        page = open_page(host.url, ready=False)
        expect(page.get_by_role("alertdialog")).to_contain_text("The download was cut off")
        assert page.evaluate("mas.offline") != "ready"

    # The retry gets all that Python needs, but not the last icon.
    host.faulty = "apple-touch-icon"
    page.get_by_role("button", name="Try again").tap()
    wait_until(page, "window.mas?.offline === 'incomplete'")

    host.fault = None
    page.evaluate("dispatchEvent(new Event('online'))")
    wait_offline_ready(page)


def test_a_download_that_hangs_offers_a_retry(waiting_for_python, open_page):
    hurry = "const later = setTimeout; setTimeout = (task, ms) => later(task, ms / 100)"
    page = open_page(waiting_for_python.url, ready=False, init_script=hurry)
    expect(page.locator("#boot-status")).to_contain_text("longer than usual")
    expect(page.get_by_role("button", name="Try again")).to_be_visible()


def test_plain_http_plays_and_says_why_it_is_not_offline(site_url, open_page):
    page = open_page(site_url.replace("127.0.0.1", INSECURE_HOST))
    assert page.evaluate("[isSecureContext, mas.offline]") == [False, "insecure"]
    page.locator("[data-action=start]").tap()
    expect(page.locator("[data-hand] [data-card]").first).to_be_visible()


def test_python_starts_where_all_storage_is_blocked(open_page):
    page = open_page(init_script=BLOCK_STORAGE)
    assert page.evaluate("mas.offline") == "unsupported"


@pytest.mark.parametrize(
    ("script", "explanation"),
    [
        ("delete window.WebAssembly", "Lockdown Mode"),
        ("delete WebAssembly.Tag; delete HTMLDialogElement.prototype.showModal", "too old"),
        ("CSS.supports = (condition) => !condition.includes(':has')", "Firefox 121"),
        (
            "WebAssembly.compileStreaming = () => WebAssembly.compile(new Uint8Array(8))",
            "too old",
        ),
    ],
    ids=["no WebAssembly", "old browser", "no :has()", "unknown instruction"],
)
def test_a_browser_that_cannot_run_python_is_told_why(open_page, problems, script, explanation):
    problems.allow("CompileError")
    page = open_page(ready=False, init_script=script)
    expect(page.get_by_role("alertdialog")).to_contain_text(explanation)
    expect(page.get_by_role("alertdialog")).to_be_in_viewport(ratio=1)
    expect(page.locator("progress, dialog button")).to_have_count(0)


def test_a_browser_without_javascript_is_told_why(open_page):
    page = open_page(ready=False, java_script_enabled=False)
    expect(page.get_by_text("Mas needs JavaScript")).to_be_in_viewport()
    expect(page.get_by_text("Mas behöver JavaScript")).to_be_in_viewport()
