"""Fixtures for tests of the built site. docs/testing.md shows how to use them."""

import re
from urllib.parse import urlsplit

import pytest
from filelock import FileLock
from playwright.sync_api import Locator, Page, expect, sync_playwright

from e2e import chromium
from e2e.browsing import PHONE, wait_ready
from e2e.finger import PATIENCE, press_on
from e2e.hosts import serving
from mas.tools.site import cache
from mas.tools.site.assemble import build_site

expect.set_options(timeout=20_000)
Locator.tap = Locator.click = press_on
Page.tap = Page.click = lambda page, selector: press_on(page.locator(selector).first)


# Holds back some steps of Python's event loop, as a busy phone would. They stay in order.
JITTER = """{
  const post = MessagePort.prototype.postMessage, later = setTimeout;
  MessagePort.prototype.postMessage = function (...message) {
    if (message[0] === 0 && Math.random() < 0.15) later(() => post.apply(this, message), Math.random() * 60);
    else post.apply(this, message);
  };
}"""


# Making a snapshot takes a second, which only the tests that start from one need to spend.
NO_SNAPSHOT = """window.Worker = new Proxy(Worker, {
  construct: (Real, [url, options]) => (/pyodide/.test(url) ? { postMessage() {} } : new Real(url, options)),
});"""


def pytest_addoption(parser):
    parser.addoption(
        "--jitter", action="store_true", help="delay the page at random, to find races"
    )


@pytest.hookimpl(tryfirst=True)
def pytest_cmdline_main(config):
    """The whole suite runs on two workers. Named files run in this process, which starts sooner."""
    whole_suite = config.args_source == pytest.Config.ArgsSource.TESTPATHS
    if whole_suite and config.option.numprocesses is None and not hasattr(config, "workerinput"):
        config.option.numprocesses, config.option.dist = 2, "worksteal"


def one_worker_at_a_time(job):
    return FileLock(cache.folder("locks") / job)


@pytest.fixture(scope="session")
def site():
    """The built site's files. The first worker builds them, and the others find them cached."""
    with one_worker_at_a_time("build"):
        return build_site()


@pytest.fixture(scope="session")
def site_url(site):
    with serving(site) as server:
        yield server.url


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    with one_worker_at_a_time("chromium"):
        browser = chromium.launch(playwright)
    with browser:
        yield browser


class Problems:
    """Console errors, uncaught exceptions and requests to other hosts."""

    def __init__(self):
        self.seen = []
        self._allowed = []

    def allow(self, pattern):
        """Let through what matches a regular expression, in a test that provokes it."""
        self._allowed.append(pattern)

    def watch(self, context):
        context.on("console", self._on_console)
        context.on(
            "weberror",
            lambda event: self.seen.append(f"uncaught: {event.error.stack or event.error}"),
        )
        context.on("request", self._on_request)

    def unexpected(self):
        return [text for text in self.seen if not any(re.search(p, text) for p in self._allowed)]

    def _on_console(self, message):
        if message.type == "error":
            self.seen.append(f"console: {message.text} ({message.location['url']})")

    def _on_request(self, request):
        if urlsplit(request.url).hostname not in (None, "127.0.0.1", chromium.INSECURE_HOST):
            self.seen.append(f"outside request: {request.url}")


@pytest.fixture
def problems():
    problems = Problems()
    yield problems
    if unexpected := problems.unexpected():
        pytest.fail("\n".join(unexpected), pytrace=False)


@pytest.fixture
def open_page(browser, site_url, problems, pytestconfig):
    """Opens the site on a new device: a context with storage of its own."""
    contexts = []

    def open_page(
        url=site_url,
        *,
        ready=True,
        hasty=False,
        snapshot=False,
        init_script=None,
        viewport=None,
        **options,
    ):
        if isinstance(viewport, tuple):
            viewport = {"width": viewport[0], "height": viewport[1]}
        context = browser.new_context(
            **PHONE | options | {"viewport": viewport or PHONE["viewport"]}
        )
        contexts.append(context)
        problems.watch(context)
        if pytestconfig.option.jitter:
            context.add_init_script(JITTER)
        if not snapshot:
            context.add_init_script(NO_SNAPSHOT)
        if not hasty:
            context.add_init_script(PATIENCE)
        if init_script:
            context.add_init_script(init_script)
        page = context.new_page()
        page.goto(url, wait_until="commit")
        if ready:
            wait_ready(page)
        return page

    yield open_page
    for context in contexts:
        context.close()


@pytest.fixture
def page(open_page):
    return open_page()
