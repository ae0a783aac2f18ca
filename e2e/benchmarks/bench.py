"""What every section is given, and what it yields."""

import json
import time
from contextlib import contextmanager
from dataclasses import dataclass
from statistics import median, quantiles
from typing import NamedTuple

from playwright.sync_api import Browser, Playwright

from e2e.browsing import PHONE, wait_for_snapshot, wait_offline_ready
from e2e.finger import PATIENCE, aim, press
from mas.tools.site.files import Files

# Gives the time at which an element was first on screen. Nothing has to poll the page for it.
PAINTED = """window.painted = (selector) => new Promise((resolve) => {
  const look = () => {
    if (!document.querySelector(selector)) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
  };
  const observer = new MutationObserver(look);
  observer.observe(document, { subtree: true, childList: true, attributes: true });
  look();
});"""

_TIME_NEXT_TAP = """(outcome) => {
  const lifted = new Promise((resolve) => addEventListener("click", resolve, { once: true }));
  window.tapTime = Promise.all([lifted, painted(outcome)]).then(([tap, at]) => at - tap.timeStamp);
}"""


class Row(NamedTuple):
    measure: str
    result: str
    target: str = ""


@dataclass
class Timing:
    seconds: float = 0
    longest_task_ms: float = 0

    def __str__(self):
        return f"{self.seconds:.1f} s, longest task {self.longest_task_ms:.0f} ms"


@dataclass
class Bench:
    playwright: Playwright
    browser: Browser
    site: Files
    url: str
    rounds: int

    @contextmanager
    def page(self, *init_scripts):
        """The site on a phone's second visit."""
        with self.browser.new_context(**PHONE) as context:
            for script in (PAINTED, PATIENCE, *init_scripts):
                context.add_init_script(script)
            page = context.new_page()
            page.goto(self.url)
            wait_for_snapshot(page)
            page.reload()
            wait_offline_ready(page)
            yield page

    @contextmanager
    def timing(self, page):
        """Time by the clock, and the longest task of the page's main thread."""
        self.browser.start_tracing(page=page, categories=["toplevel"])
        timing, start = Timing(), time.perf_counter()
        yield timing
        timing.seconds = time.perf_counter() - start
        events = json.loads(self.browser.stop_tracing())["traceEvents"]
        main_threads = {
            (event["pid"], event["tid"])
            for event in events
            if event["name"] == "thread_name" and event["args"]["name"] == "CrRendererMain"
        }
        timing.longest_task_ms = max(
            event.get("dur", 0) / 1000
            for event in events
            if event["name"] == "ThreadControllerImpl::RunTask"
            and (event["pid"], event["tid"]) in main_threads
        )


def tap_to_paint(page, target, outcome):
    """Milliseconds from the finger lifting until after the first frame that shows the outcome."""
    spot = aim(page, target)
    page.evaluate(_TIME_NEXT_TAP, outcome)
    press(page, *spot)
    return page.evaluate("tapTime")


def devtools(page):
    return page.context.new_cdp_session(page)


def counters(session):
    session.send("Performance.enable")
    return {m["name"]: m["value"] for m in session.send("Performance.getMetrics")["metrics"]}


def percentile_95(times):
    """With the count, the median and the slowest, all in milliseconds."""
    high = quantiles(times, n=20, method="inclusive")[-1]
    return f"{high:.0f} ms (of {len(times)}: median {median(times):.0f}, slowest {max(times):.0f})"
