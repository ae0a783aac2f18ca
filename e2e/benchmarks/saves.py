"""What refusals and a large import cost: `uv run python -m e2e.benchmarks.saves`."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from e2e import chromium
from e2e.browsing import PHONE, wait_ready
from e2e.hosts import serving
from e2e.player import position, tap
from e2e.storage import downloaded, long_history, open_data
from mas.tools.site.assemble import build_site

GAMES = 5000
BAD_FILES = {
    "past the size limit": b" " * 5_000_001,
    "4 MB of nesting": b"[" * 4_000_000,
    "1,600,000 lists": b"[" + b"[]," * 1_600_000,
    "700,000 moves": json.dumps(position("5S", "6S", moves=["2C"] * 700_000)).encode(),
}


def measure(browser, page, name, deed):
    """Prints the main thread's CPU time, in all and for its longest task."""
    browser.start_tracing(page=page, categories=["toplevel"])
    deed()
    events = json.loads(browser.stop_tracing())["traceEvents"]
    threads = {
        (event["pid"], event["tid"])
        for event in events
        if event["name"] == "thread_name" and event["args"]["name"] == "CrRendererMain"
    }
    tasks = [
        event.get("tdur", 0) / 1e6
        for event in events
        if event["name"] == "ThreadControllerImpl::RunTask"
        and (event["pid"], event["tid"]) in threads
    ]
    print(f"{name:32}{sum(tasks):7.2f} s in all, longest task {max(tasks):.2f} s", flush=True)


def main():
    with (
        serving(build_site()) as server,
        sync_playwright() as playwright,
        TemporaryDirectory() as folder,
    ):
        browser = chromium.launch(playwright)
        page = browser.new_page(**PHONE)
        page.set_default_timeout(0)
        page.goto(server.url)
        wait_ready(page)
        open_data(page)

        def importing(content, outcome):
            # From disk: handing over bytes would make the page decode them.
            file = Path(folder, "file.json")
            file.write_bytes(content)
            page.set_input_files("#file", file)
            page.wait_for_selector(outcome)
            tap(page, "back")

        for name, content in BAD_FILES.items():
            measure(browser, page, name, lambda bad=content: importing(bad, "[role=alert]"))
        history = long_history(GAMES)
        print(f"{GAMES} games are {len(history) / 1e6:.1f} MB")
        for name in ("import", "the same import again"):
            measure(browser, page, name, lambda: importing(history, "[data-stage=done]"))
        measure(browser, page, "export", lambda: downloaded(page, "export"))


if __name__ == "__main__":
    main()
