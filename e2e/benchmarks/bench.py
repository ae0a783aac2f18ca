"""What every section is given, and what it yields."""

from contextlib import contextmanager
from dataclasses import dataclass
from statistics import quantiles
from typing import NamedTuple

from playwright.sync_api import Browser, Playwright

from e2e.browsing import PHONE, wait_offline_ready
from mas.tools.site.files import Files


class Row(NamedTuple):
    measure: str
    result: str
    target: str = ""


@dataclass
class Bench:
    playwright: Playwright
    browser: Browser
    site: Files
    url: str
    rounds: int

    @contextmanager
    def page(self, *init_scripts):
        """The site on a new phone, with nothing left to download."""
        with self.browser.new_context(**PHONE) as context:
            for script in init_scripts:
                context.add_init_script(script)
            page = context.new_page()
            page.goto(self.url)
            wait_offline_ready(page)
            yield page


def devtools(page):
    return page.context.new_cdp_session(page)


def counters(session):
    session.send("Performance.enable")
    return {m["name"]: m["value"] for m in session.send("Performance.getMetrics")["metrics"]}


def percentile_95(values):
    return quantiles(values, n=20, method="inclusive")[-1]
