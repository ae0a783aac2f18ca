"""Statistics and history on the page."""

import json

from playwright.sync_api import expect

from e2e.browsing import axe_violations, run_python
from e2e.history import past_games, played, rows_of
from e2e.player import configure, go_to, tap
from e2e.storage import put, reload
from mas.app.seats import Seat

# Notes each read of the database.
READS = """window.reads = [];
for (const name of ["get", "getAll", "getAllKeys", "openCursor", "openKeyCursor", "count"]) {
  const read = IDBObjectStore.prototype[name];
  IDBObjectStore.prototype[name] = function (...rest) {
    reads.push(`${name} ${this.name}`);
    return read.apply(this, rest);
  };
}"""
LONG_NAME = "<img src=x>" + "W" * 200


def test_figures_history_and_unreadable_rows(open_page):
    page = open_page(init_script=READS, viewport=(320, 568))
    page.get_by_role("button", name="Statistics").click()
    expect(page.get_by_text("Nobody has been mas yet")).to_be_visible()
    tap(page, "back")
    expect(page.locator(".home")).to_be_visible()

    rows = past_games(45, ("", LONG_NAME), tables=8)
    results = [json.loads(text) for text in rows["results"].values()]
    rows["results"] |= {"cut": '{"format":1,"se', "later": '{"format":2}'}
    put(page, **rows)
    reload(page)
    assert {read for read in page.evaluate("reads") if read.startswith("getAll ")} == {
        "getAll games"
    }
    loaded = run_python(page, "import sys\nlist(sys.modules)")
    assert [name for name in loaded if "statistics" in name or "sharing" in name] == []

    page.get_by_role("button", name="Statistics").click()
    alone = [result for result in results if not result["assisted"] and result["seats"][1]["level"]]
    times = sum(result["loser"] == 0 for result in alone)
    expect(page.locator(".headline h2")).to_contain_text(f"Mas {times} time" if times else "Never")
    expect(page.locator(".figures dd").first).to_have_text(str(len(alone)))
    expect(page.get_by_role("img", name="of the latest")).to_be_visible()
    page.get_by_text("2 results can’t be read").click()
    expect(page.locator(".faults")).to_contain_text("newer version")
    assert axe_violations(page) == []

    page.get_by_label("Person").select_option("")
    expect(page.locator(".bars")).to_contain_text("<img src=x>W")
    assert page.evaluate("document.documentElement.scrollWidth") == 320

    page.get_by_role("button", name="History").click()
    seen = []
    for span in ("1–20", "21–40", "41–45"):
        expect(page.locator(".pager")).to_have_text(f"{span} of 45")
        seen += page.locator(".history .row").evaluate_all("(r) => r.map((e) => e.dataset.value)")
        if len(seen) < 45:
            tap(page, "older")
    assert seen == [f"review:{result['id']}" for result in reversed(results)]
    assert axe_violations(page) == []

    page.locator(".history .row").last.click()
    expect(page.locator("main.review")).to_be_visible()
    page.go_back()
    expect(page.locator(".pager")).to_have_text("41–45 of 45")

    page.get_by_label("Game", exact=True).select_option("mas")
    count = sum(result["variant"] == "mas" for result in results)
    expect(page.locator(".history li")).to_have_count(min(count, 20))
    tap(page, "back")
    configure(page, language="sv")
    page.get_by_role("button", name="Statistik").click()
    page.get_by_role("button", name="Historik").click()
    expect(page.locator(".history li").first).to_contain_text("blev mas")


def test_earlier_games_are_scored_on_request_and_become_a_rating(page):
    put(page, **rows_of(*(played([Seat(), Seat(level="casual")], seed) for seed in range(2))))
    page.get_by_role("button", name="Statistics").click()
    page.get_by_role("button", name="Score 2 earlier games").click()
    expect(page.locator(".rating")).to_contain_text("in the last 2 games", timeout=60_000)
    expect(page.locator(".rating [role=img]")).to_be_visible()
    assert axe_violations(page) == []
    place = page.locator(".rating-place").inner_text()

    reload(page)
    go_to(page, "statistics(None)")
    expect(page.locator(".rating-place")).to_have_text(place)
    expect(page.locator("[data-action=score]")).to_have_count(0)
    assert "mas.app.coaching.scoring" not in run_python(page, "import sys\nlist(sys.modules)")
