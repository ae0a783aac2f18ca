"""How much is downloaded and how soon the page starts, each beside the stock page."""

import json
from collections import defaultdict
from statistics import median
from tempfile import TemporaryDirectory

from e2e import chromium, player
from e2e.benchmarks import stock
from e2e.benchmarks.bench import PAINTED, Row, devtools, tap_to_paint
from e2e.browsing import PHONE, wait_for_snapshot, wait_ready
from e2e.finger import PATIENCE
from e2e.hosts import serving
from mas.tools.site.server import gzipped

MOBILE_NETWORK = {
    "offline": False,
    "latency": 100,
    "downloadThroughput": 10e6 / 8,
    "uploadThroughput": 10e6 / 8,
}

# Chromium stores compiled WebAssembly only once a page has been open for a while.
SETTLING_MS = 5000

# The times are taken inside the page, so that nothing has to poll it while it starts.
STOPWATCH = (
    PAINTED
    + """{
  const entry = (type, name) => new Promise((resolve) => {
    new PerformanceObserver((list) => list.getEntriesByName(name).forEach((e) => resolve(e.startTime)))
      .observe({ type, buffered: true });
  });
  window.when = {
    painted: entry("paint", "first-contentful-paint"),
    ready: entry("mark", "mas:ready"),
    playable: painted("[data-hand] [data-playable=true]"),
  };
}"""
)


def size(bench):
    def megabytes(files, paths):
        return sum(len(gzipped(files[path])) for path in paths) / 1e6

    files = stock.site()
    with serving(files) as server, bench.browser.new_page() as page:
        page.goto(server.url)
        wait_ready(page)
        theirs = megabytes(files, stock.requested(page))
    stored = json.loads(bench.site["sw.js"].partition(b"=")[2].partition(b";\n")[0])["digests"]
    needed = ["index.html", "sw.js", *stored]
    ours, plain = megabytes(bench.site, needed), sum(len(bench.site[path]) for path in needed) / 1e6
    yield Row(
        "everything needed offline, gzipped", f"{ours:.2f} MB (stock {theirs:.2f})", "≤ 5.2 MB"
    )
    yield Row("the same from a host that compresses nothing", f"{plain:.2f} MB", "≤ 6.5 MB")


def offline_start(bench):
    """In a profile on disk, as on a phone, with a new tab for each start and the servers gone."""
    with TemporaryDirectory() as profile:
        with _device(bench, profile) as device:
            with serving(stock.site()) as theirs, serving(bench.site) as ours:
                with _tab(device, theirs.url) as page:
                    stock.keep_offline(page)
                with _tab(device, ours.url) as page:
                    wait_for_snapshot(page)
            urls = {"stock": theirs.url, "ours": ours.url}
            for url in urls.values():
                with _tab(device, url) as page:
                    page.wait_for_timeout(SETTLING_MS)
            rounds = [_three_starts(device, *urls.values()) for _ in range(bench.rounds + 1)]
        for times in rounds[1:]:
            for name, url in urls.items():
                with _device(bench, profile) as device, _tab(device, url) as page:
                    times[f"{name} restarted"] = page.evaluate("when.ready")

    # The first round fills the browser's cache of compiled JavaScript.
    times = {name: median(times[name] for times in rounds[1:]) for name in rounds[1]}
    stocks = f"{times['stock']:.0f} ms; {times['stock restarted']:.0f} ms after a restart"
    yield Row("stock: offline start", stocks)
    for name, measure, target in [
        ("ready", "offline start to `mas:ready`", 0.25),
        ("ours restarted", "the same just after the browser has been restarted", 0.25),
        ("resumed", "offline start to the first playable card of a resumed game", 0.27),
        ("dealt", "tapping start to the first card dealt", 0.1),
        ("painted", "start screen painted", 0.1),
    ]:
        ratio = times[name] / times["stock restarted" if "restarted" in name else "stock"]
        yield Row(measure, f"{ratio:.2f}× stock's start ({times[name]:.0f} ms)", f"≤ {target}×")


def _device(bench, profile):
    device = bench.playwright.chromium.launch_persistent_context(
        profile,
        executable_path=chromium.executable(bench.playwright),
        args=chromium.ARGUMENTS,
        **PHONE,
    )
    device.add_init_script(STOPWATCH + PATIENCE)
    return device


def _three_starts(device, stock_url, url):
    times = {}
    with _tab(device, stock_url) as page:
        times["stock"] = page.evaluate("when.ready")
    with _tab(device, url) as page:
        times["painted"], times["ready"] = page.evaluate("Promise.all([when.painted, when.ready])")
        times["dealt"] = tap_to_paint(page, "[data-action=start]", ".sky .card, [data-hand] .card")
        assert player.next_step(page) == "turn"
    with _tab(device, url) as page:
        times["resumed"] = max(page.evaluate("Promise.all([when.playable, when.ready])"))
        # So that the next round starts from the start screen, with no game to ask about.
        devtools(page).send(
            "Storage.clearDataForOrigin",
            {"origin": url[:-1], "storageTypes": "indexeddb,local_storage"},
        )
    return times


def _tab(device, url, network=None):
    page = device.new_page()
    if network:
        session = devtools(page)
        session.send("Network.enable")
        session.send("Network.emulateNetworkConditions", network)
    page.goto(url)
    page.evaluate("when.ready")
    return page


def first_visit(bench):
    times = defaultdict(list)
    with serving(stock.site()) as theirs:
        # The first round, at full speed, lets the server compress the files.
        for network in [None, *[MOBILE_NETWORK] * (bench.rounds // 2 + 1)]:
            for name, url in [("stock", theirs.url), ("ours", bench.url)]:
                with bench.browser.new_context(**PHONE) as device:
                    device.add_init_script(STOPWATCH)
                    page = _tab(device, url, network)
                    times[name].append(page.evaluate("when.ready") / 1000)
                    if name == "ours":
                        times["painted"].append(page.evaluate("when.painted") / 1000)
    ours, stocks = median(times["ours"][1:]), median(times["stock"][1:])
    yield Row(
        "first visit at 10 Mbit/s and 100 ms, to `mas:ready`",
        f"{ours / stocks:.2f}× stock ({ours:.1f} s against {stocks:.1f} s)",
        "≤ 0.55×",
    )
    painted = median(times["painted"][1:])
    yield Row(
        "that visit's start screen painted",
        f"{painted / stocks:.2f}× stock ({painted:.1f} s)",
        "≤ 0.1×",
    )
