"""Backups, single records and bad files, in the page."""

import json

import pytest
from playwright.sync_api import expect

from e2e.browsing import axe_violations, run_python
from e2e.player import HURRY, go_to, next_step, play_to_end, position, record_of, tap
from e2e.storage import downloaded, import_file, long_history, open_data, put, stored
from mas.app.play.series import Series
from mas.app.seats import Seat
from mas.app.sharing.links import deal_link
from mas.app.storage.store import TABLES
from tests.app.storage.saved_games import FORMAT_1, dealt, device_with

FIXTURE = (FORMAT_1 / "backup.json").read_bytes()

# Buttons under 44 px, and anything that sticks out of the topmost dialog.
_MISFITS = """() => {
  for (const animation of document.getAnimations()) animation.finish();
  const dialog = [...document.querySelectorAll("dialog")].at(-1);
  const { left, right } = dialog.getBoundingClientRect();
  return [...dialog.querySelectorAll("*")].filter((part) => {
    const box = part.getBoundingClientRect();
    const small = part.matches("button") && Math.min(box.width, box.height) < 43.9;
    return box.width && (small || box.left < left - 0.5 || box.right > right + 0.5);
  }).map((part) => part.outerHTML.slice(0, 100));
}"""


def assert_fits(page):
    for width, height, text in [(320, 568, "200%"), (640, 360, ""), (360, 640, "")]:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("(size) => (document.documentElement.style.fontSize = size)", text)
        assert page.evaluate(_MISFITS) == []
    assert axe_violations(page) == []


def wait_for_stage(page, stage):
    page.wait_for_selector(f"[data-stage={stage}]", timeout=900_000)


def test_a_format_1_database_opens_and_moves_to_another_device(open_page):
    old, tables = open_page(), json.loads(FIXTURE)
    put(old, **{table: tables[table] for table in TABLES})
    go_to(old, "table('between-people')")
    assert next_step(old) == "cover"
    assert record_of(old) == json.loads(tables["games"]["between-people"])["record"]
    run_python(old, "from __main__ import app\nawait app.open(await app.screen.leave())")
    open_data(old)
    assert_fits(old)
    content = downloaded(old, "export").encode("utf-16")

    new = open_page()
    open_data(new)
    for summary in ("New games7", "Nothing was new"):
        import_file(new, content)
        wait_for_stage(new, "done")
        expect(new.locator(".importing")).to_contain_text(summary)
        tap(new, "back")
    for table in ("games", "finished", "results", "damaged"):
        assert stored(new, table).keys() == tables[table].keys()
    expect(new.locator("html")).to_have_attribute("data-theme", "dark")
    expect(new.locator(".home-play")).to_contain_text("Continue (3)")

    new.fill("#link", f" Try this! {new.url}#{deal_link(dealt(), 0)} ")
    new.press("#link", "Enter")
    expect(new.locator("dialog").last).to_contain_text("the same cards")


def test_hostile_names_stay_text_and_a_game_can_be_abandoned_or_resumed(page):
    names = ["<img src=x onerror=alert(1)>", "\u202eשלום\ud800", "👩‍👩‍👧" * 40, "W" * 200, '"{0}%s']
    matches = [dealt(1, moves=2), dealt(2)]
    matches[0].series = Series.fresh(tuple(map(Seat, names[:3])))
    matches[1].series = Series.fresh((*map(Seat, names[3:]), Seat(level="casual")))
    matches[1].id = '"><img src=x>'
    source = device_with(*matches)
    source.store.rows["games", "bad"] = '{"format":"<img src=x>"}'
    open_data(page)
    import_file(page, source.backup())
    wait_for_stage(page, "asking")
    expect(page.locator(".fault")).to_contain_text("<img src=x>")
    assert_fits(page)
    assert stored(page, "games") == {}
    tap(page, "apply")
    wait_for_stage(page, "done")
    tap(page, "back")

    page.click("dialog [data-value=unfinished]")
    expect(page.locator("[data-save=game1]")).to_contain_text("<img src=x")
    assert page.locator("img").count() == 0
    assert_fits(page)
    page.click("[data-value='share:game1']")
    tap(page, "accept")
    assert json.loads(downloaded(page, "record")) == matches[0].game.to_record()
    tap(page, "back")
    for answer, left in (("back", 2), ("confirm", 1)):
        page.click("[data-save=game1] [data-action=abandon]")
        tap(page, answer)
        expect(page.locator("[data-save]")).to_have_count(left)
    result = json.loads(stored(page, "results")["game1"])
    assert (result["abandoned"], result["assisted"], result["loser"]) == (True, True, None)
    page.locator("[data-save]").get_by_role("button", name="Continue").click()
    expect(page.locator(".table")).to_be_visible()
    assert record_of(page) == matches[1].game.to_record()
    assert page.locator("img").count() == 0


def test_bad_files_are_refused_in_swedish_and_a_record_is_reviewed_or_played_on(open_page):
    page = open_page(init_script=HURRY, locale="sv-SE")
    open_data(page)
    ending = position("5S 9D", "6S 3C")
    for content, cause in [
        (b"[" * 4_000_000, "fler än 32 nivåer"),
        (b"[" * 32 + b"]" * 32, "inget partiprotokoll"),
        (b" " * 5_000_001, "större än 5 MB"),
        (json.dumps(ending | {"moves": ["done"] * 100_001}).encode(), "fler än 100000 drag"),
        (json.dumps(ending | {"moves": ["5S", "2C"]}).encode(), "Drag 2 (2C): Du har inte"),
        (b"\0\0\0\x18ftypmp42", "inte att läsa som text"),
        (b"", "Filen är tom"),
        (FIXTURE[:900], "skadad (rad"),
    ]:
        import_file(page, content)
        expect(page.locator("dialog [role=alert]")).to_contain_text(cause)
        tap(page, "back")
    assert [stored(page, table) for table in ("games", "finished", "damaged")] == [{}] * 3

    for record in (json.dumps(ending).encode(), (FORMAT_1 / "record.json").read_bytes()):
        import_file(page, record)
        page.click("[data-action=review]")
        page.wait_for_selector("main.review")
        tap(page, "back")
        open_data(page)
    assert (stored(page, "games"), len(stored(page, "results"))) == ({}, 1)
    earlier = stored(page, "results").keys()

    import_file(page, json.dumps(ending, indent=2).lower().encode("utf-8-sig"))
    page.wait_for_selector("[data-action=play_on]")
    assert_fits(page)
    tap(page, "play_on")
    page.wait_for_selector(".table")
    play_to_end(page)
    [result] = [text for key, text in stored(page, "results").items() if key not in earlier]
    assert json.loads(result)["kind"] == "continued"
    assert "tallies" not in stored(page, "profile")


@pytest.mark.parametrize("games", [120, pytest.param(5000, marks=pytest.mark.long)])
def test_a_long_history_is_imported_in_slices_and_whole_or_not_at_all(page, games):
    content = long_history(games)
    open_data(page)
    page.evaluate("""() => {
      Object.assign(window, { room: 200, burst: 0, longestBurst: 0 });
      for (const name of ["add", "put"]) {
        const write = IDBObjectStore.prototype[name];
        IDBObjectStore.prototype[name] = function (...row) {
          if (--window.room < 0) throw new DOMException("", "QuotaExceededError");
          longestBurst = Math.max(longestBurst, ++burst);
          const request = write.apply(this, row);
          request.onsuccess = () => (burst = 0);
          return request;
        };
      }
    }""")
    import_file(page, content)
    refusal = page.locator("dialog [role=alert]")
    expect(refusal).to_contain_text("nothing was changed", timeout=900_000)
    assert stored(page, "results") == {}
    tap(page, "back")

    page.evaluate("room = Infinity, burst = 0")
    import_file(page, content)
    wait_for_stage(page, "done")
    assert len(stored(page, "results")) == games
    assert page.evaluate("longestBurst") <= 100
