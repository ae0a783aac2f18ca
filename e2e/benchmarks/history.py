"""What 5,000 stored games cost: `uv run python -m e2e.benchmarks.history`."""

from statistics import median

from playwright.sync_api import sync_playwright

from e2e import chromium
from e2e.browsing import PHONE, wait_offline_ready, wait_ready
from e2e.history import past_games
from e2e.hosts import serving
from e2e.storage import put
from mas.tools.site.assemble import build_site

GAMES = 5000
RUNS = 5

_OPEN = """([screen, selector]) => new Promise((resolve) => {
  const start = performance.now();
  new MutationObserver(() => {
    if (document.querySelector(selector))
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
  }).observe(document.body, { childList: true, subtree: true });
  document.querySelector(`[data-value="${screen}"]`).click();
})"""


def measure(browser, url, games):
    """Medians in milliseconds. CPU time is that of the page's main thread."""
    context = browser.new_context(**PHONE)
    page = context.new_page()
    page.goto(url)
    wait_offline_ready(page)
    put(page, **past_games(games, ("", "Anna", "Bo"), tables=1000 if games else 0))
    page.close()
    runs = []
    for _ in range(RUNS):
        page = context.new_page()
        session = context.new_cdp_session(page)
        session.send("Performance.enable")

        def cpu(session=session):
            metrics = session.send("Performance.getMetrics")["metrics"]
            return 1000 * next(one["value"] for one in metrics if one["name"] == "ThreadTime")

        page.goto(url)
        wait_ready(page)
        started = cpu()
        wall = page.evaluate(_OPEN, ["statistics", ".statistics"])
        runs.append((started, cpu() - started, wall))
        page.close()
    context.close()
    return [round(median(column)) for column in zip(*runs, strict=True)]


def main():
    with serving(build_site()) as server, sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        print("games | start-up, CPU ms | statistics, CPU ms | statistics, wall ms")
        for games in (0, GAMES):
            print(games, *measure(browser, server.url, games), sep=" | ")


if __name__ == "__main__":
    main()
