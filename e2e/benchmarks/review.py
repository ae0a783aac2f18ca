"""What a review costs in the page: `uv run python -m e2e.benchmarks.review`."""

import json
from collections import defaultdict

from playwright.sync_api import sync_playwright

from e2e import chromium
from e2e.browsing import PHONE, run_python, wait_offline_ready
from e2e.hosts import serving
from e2e.reviews import endless_record, played_record
from mas.tools.site.assemble import build_site

TABLES = [("mas", 2), ("mas", 3), ("mas", 4), ("mas", 6), ("mjolnarmatte", 2), ("skitgubbe", 4)]

_PREPARE = """
import mas
from mas.app.records import visiting_match
from page.main import app
import js
from pyodide.ffi import create_proxy
match = visiting_match(mas.Game.from_record({record!r}))
js.window.openReview = create_proxy(lambda: app.run(app.open("review", match)))
"""
_ANALYSE = """() => new Promise((resolve) => {
  new MutationObserver(() => document.querySelector("[data-analysed]") && resolve())
    .observe(document.body, { attributeFilter: ["data-analysed"], subtree: true });
  setTimeout(openReview);
})"""
_SCRUB = """async () => {
  const slider = document.querySelector(".graph input");
  for (let part = 0; part < 10; part++) {
    slider.value = Math.floor(slider.max * part / 10);
    slider.dispatchEvent(new Event("input"));
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  }
}"""


def task_times(browser, page, script):
    """The CPU milliseconds of each task on the page's main thread while a script runs."""
    browser.start_tracing(page=page, categories=["toplevel"])
    page.evaluate(script)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    threads = defaultdict(list)
    for event in events:
        if event["name"] == "ThreadControllerImpl::RunTask" and "tdur" in event:
            threads[event["pid"], event["tid"]].append(event["tdur"] / 1000)
    return max(threads.values(), key=sum)


def measure(browser, url, record):
    """On a fresh page, so that loading the modules and networks is counted."""
    with browser.new_context(**PHONE) as context:
        page = context.new_page()
        page.goto(url)
        wait_offline_ready(page)
        run_python(page, _PREPARE.format(record=record))
        tasks, scrubbing = (task_times(browser, page, script) for script in (_ANALYSE, _SCRUB))
    slow = [round(task) for task in tasks if task > 50]
    return f"{sum(tasks) / 1000:.1f}", round(max(tasks)), slow, round(max(scrubbing))


def main():
    records = {f"{variant}, {seats}": played_record(variant, seats, 1) for variant, seats in TABLES}
    records["endless"] = endless_record(2000)
    with serving(build_site()) as server, sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        print("game | moves | CPU s | longest task, ms | tasks over 50 ms | a scrub, longest ms")
        for name, record in records.items():
            print(name, len(record["moves"]), *measure(browser, server.url, record), sep=" | ")


if __name__ == "__main__":
    main()
