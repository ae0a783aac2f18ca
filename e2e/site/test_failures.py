"""Whatever stops the game is named truly, with a way on."""

import gzip
import re

import pytest
from playwright.sync_api import expect

from e2e.browsing import axe_violations, wait_offline_ready, wait_ready, wait_until
from mas.tools.site.files import write_tree

pytestmark = pytest.mark.usefixtures("failing_requests")

MESSENGER = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Mobile [FBAN/MessengerForiOS]"
INSTAGRAM = "Mozilla/5.0 (Linux; Android 14; wv) Chrome/130.0 Mobile Instagram 350.0 Android"


def expect_alert(page, text):
    alert = page.get_by_role("alertdialog")
    expect(alert).to_contain_text(text)
    expect(alert).to_be_in_viewport(ratio=1)
    return alert


def test_a_damaged_file_is_fetched_anew_whether_it_was_sent_or_stored_so(site, host, open_page):
    (wasm,) = (path for path in site if ".wasm." in path)
    host.site = site | {wasm: gzip.compress(gzip.decompress(site[wasm])[::-1], 1)}
    page = open_page(host.url, ready=False)
    retry = expect_alert(page, "is damaged").get_by_role("button")
    host.site = site
    retry.tap()
    wait_offline_ready(page)

    page.evaluate(
        """async (path) => {
            const store = await caches.open((await caches.keys())[0]);
            await store.put(path, new Response("rot", await store.match(path)));
        }""",
        wasm,
    )
    page.reload()
    expect_alert(page, "is damaged").get_by_role("button").tap()
    wait_ready(page)


@pytest.mark.parametrize("file", [r"\.wasm", r"/pyodide\.\w+\.js", r"/style\.", r"/cards\."])
def test_a_blocked_file_is_not_blamed_on_the_connection(open_page, site_url, problems, file):
    problems.allow("Failed to fetch dynamically imported module")
    page = open_page("about:blank", ready=False)
    page.route(re.compile(file), lambda route: route.abort("blockedbyclient"))
    page.goto(site_url)
    expect(expect_alert(page, "ad blocker").get_by_role("button")).to_have_text("Try again")


def test_a_sandboxed_frame_is_told_to_open_a_tab(site, host, open_page, problems):
    problems.allow("CORS policy")
    host.site = site | {"frame.html": b'<iframe sandbox="allow-scripts" src="./"></iframe>'}
    page = open_page(f"{host.url}frame.html", ready=False)
    expect(page.frame_locator("iframe").get_by_role("alertdialog")).to_contain_text("of its own")


def test_a_build_opened_from_disk_says_that_it_needs_a_server(site, tmp_path, open_page, problems):
    problems.allow("CORS policy")
    write_tree(site, tmp_path)
    expect_alert(open_page((tmp_path / "index.html").as_uri(), ready=False), "web server")


def test_a_fatal_error_in_python_offers_a_reload(page, problems):
    problems.allow("(?s).")  # Pyodide reports it at length, and so does each later call.
    page.evaluate(
        """async () => {
            const { whenDefined } = await import(document.querySelector("script[src*=pyscript]").src);
            const { interpreter } = await whenDefined("py");
            document.documentElement.lang = "sv";
            setTimeout(() => interpreter.runPython("import os; os.abort()"));
        }"""
    )
    alert = expect_alert(page, "Mas har stannat")
    page.keyboard.press("Escape")
    assert axe_violations(page) == []
    alert.get_by_role("button", name="Ladda om").press("Enter")
    wait_until(page, "document.documentElement.lang === 'en'")
    wait_ready(page)


@pytest.mark.parametrize(
    ("user_agent", "locale", "advice"),
    [(MESSENGER, "sv-SE", "öppna i webbläsaren"), (INSTAGRAM, "en-GB", "in your browser")],
    ids=["Messenger", "Instagram"],
)
def test_a_chat_apps_browser_points_to_the_real_one(open_page, user_agent, locale, advice):
    page = open_page(user_agent=user_agent, locale=locale)
    expect_alert(page, advice).get_by_role("button").tap()
    expect(page.locator("dialog")).to_have_count(0)
