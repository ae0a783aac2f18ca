"""Other tabs, and storage that is blocked, full, wiped or damaged."""

import json

import pytest
from playwright.sync_api import expect

from e2e.browsing import axe_violations, run_python, wait_offline_ready, wait_ready, wait_until
from e2e.player import (
    HURRY,
    go_to,
    next_step,
    open_game,
    play_to_end,
    position,
    record_of,
    tap,
    tap_card,
)
from e2e.storage import downloaded, open_data, put, reload, stored
from tests.app.storage.saved_games import dealt, device_with

NOT_SAVED = "games are not being saved"
ENDING = position("5S 9D 2C", "6S 3C JD")
PEOPLE = ["Åsa", "Bo"]
SAVE = device_with(dealt(moves=6)).store.rows["games", "game1"]


def play(page, card):
    assert next_step(page) == "turn"
    tap_card(page, card)


def moves_stored(page):
    return [json.loads(text)["record"]["moves"] for text in stored(page, "games").values()]


def go_home(page):
    run_python(page, "from __main__ import app\nawait app.open(await app.screen.leave())")


def test_an_outdated_tab_goes_on_from_the_other_s_game(open_page):
    first = open_page(init_script=HURRY)
    open_game(first, ENDING, PEOPLE, open_hands=True)
    second = first.context.new_page()
    second.goto(first.url)
    wait_ready(second)

    play(first, "5S")
    next_step(first)
    play(second, "2C")
    expect(second.locator(".toast")).to_contain_text("another tab")
    assert record_of(second)["moves"] == ["5S"]
    assert moves_stored(second) == [["5S"]]


def test_blocked_storage_still_plays_says_so_and_makes_a_backup(open_page, problems):
    problems.allow("uncaught: SecurityError")  # PyScript opens a database of its own
    blocked = """for (const name of ["indexedDB", "localStorage"]) {
      const get = () => { throw new DOMException("", "SecurityError"); };
      Object.defineProperty(window, name, { get });
    }"""
    page = open_page(init_script=HURRY + blocked)
    expect(page.locator(".notice")).to_contain_text(NOT_SAVED)
    open_game(page, ENDING, ["", "bot:casual"])
    play_to_end(page)
    go_home(page)
    page.get_by_role("button", name=NOT_SAVED).click()
    assert len(json.loads(downloaded(page, "export"))["results"]) == 1
    expect(page.locator("dialog [role=alert]")).to_contain_text("This backup is incomplete")


# What a browser does to a write that doesn't fit, while `window.full` is set.
_FULL = """() => {
  const put = IDBObjectStore.prototype.put;
  window.full = true;
  IDBObjectStore.prototype.put = function (text, key) {
    const request = put.call(this, text, key);
    if (window.full && key === "open") request.onsuccess = () => this.transaction.abort();
    return request;
  };
}"""

_NOTE_CLOSING = """() => new Promise((resolve) => {
  indexedDB.open("mas").onsuccess = ({ target }) => {
    (window.witness = target.result).onclose = () => (window.wiped = true);
    resolve();
  };
})"""

# Safari after sleeping: the connection still hands out transactions, which fail or never answer.
_BREAK_CONNECTION = """(silent) => {
  const transaction = IDBDatabase.prototype.transaction, timeout = AbortSignal.timeout;
  IDBDatabase.prototype.transaction = function (...rest) {
    const made = transaction.apply(this, rest);
    if (rest[1] !== "readwrite" || (window.broken ??= this) !== this) return made;
    if (silent) {
      made.addEventListener = () => {};
      AbortSignal.timeout = () => ((AbortSignal.timeout = timeout), AbortSignal.timeout(200));
    }
    queueMicrotask(() => made.abort());
    return made;
  };
}"""


@pytest.mark.parametrize("silent", [False, True])
def test_a_broken_connection_stops_neither_the_game_nor_the_saving(open_page, silent):
    page = open_page(init_script=HURRY)
    open_game(page, ENDING, PEOPLE, open_hands=True, tips=False)
    next_step(page)
    page.evaluate(_BREAK_CONNECTION, silent)
    play(page, "5S")
    next_step(page)
    assert moves_stored(page) == [[] if silent else ["5S"]]
    play(page, "6S")
    next_step(page)
    assert moves_stored(page) == [["5S", "6S"]]


@pytest.mark.parametrize("quota", ["imitated", pytest.param("real", marks=pytest.mark.long)])
def test_full_and_then_wiped_storage_loses_no_move(open_page, site_url, quota):
    page = open_page(init_script=HURRY)
    browser, origin = page.context.new_cdp_session(page), site_url.rstrip("/")
    open_game(page, ENDING, PEOPLE, open_hands=True)
    if quota == "real":
        wait_offline_ready(page)
        browser.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
        page.wait_for_timeout(35_000)  # Chromium goes by the room that it last saw, for a while
    else:
        page.evaluate(_FULL)
    play(page, "5S")
    expect(page.locator(".toast")).to_contain_text(NOT_SAVED)
    assert moves_stored(page) == [[]]
    page.evaluate("window.full = false")
    browser.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    play(page, "6S")
    next_step(page)
    assert moves_stored(page) == [["5S", "6S"]]

    page.evaluate(_NOTE_CLOSING)
    browser.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "indexeddb"})
    wait_until(page, "window.wiped")  # the page hears of it a moment later
    play(page, "3C")
    next_step(page)
    assert moves_stored(page) == [["5S", "6S", "3C"]]
    go_home(page)
    expect(page.locator(".notice")).to_contain_text("has cleared your games")


@pytest.mark.long
def test_a_database_that_never_answers_does_not_hold_up_the_start(open_page):
    silent = """indexedDB.open = () => new EventTarget();
    const timeout = AbortSignal.timeout.bind(AbortSignal);
    AbortSignal.timeout = (delay) => timeout(delay / 50);"""
    page = open_page(init_script=silent)
    expect(page.locator(".notice")).to_contain_text(NOT_SAVED)
    tap(page, "start")
    expect(page.locator(".table")).to_be_visible()


def test_damaged_and_newer_data_is_explained_kept_and_can_be_exported(page):
    bad_move = json.loads(SAVE)
    bad_move["record"]["moves"][2] = "pickup"
    bad_text = json.dumps(bad_move)
    put(page, games={"game1": bad_text}, profile={"open": "game1", "settings": {"not": "text"}})
    reload(page)
    expect(page.locator("dialog")).to_contain_text("Move 3 (pickup): Nothing is picked up")
    put(page, games={"next": '{"format":2}'})
    tap(page, "show_game")
    expect(page.locator("[data-save=next]")).to_contain_text("newer version")
    assert axe_violations(page) == []
    assert downloaded(page, "download", "game1") == bad_text
    page.click("[data-save=game1] [data-action=set_aside]")
    expect(page.locator(".save")).to_have_count(1)
    tap(page, "back")

    expect(page.locator(".notice")).to_contain_text("couldn’t be read")
    tap(page, "dismiss")
    expect(page.locator(".notice")).to_have_count(0)
    open_data(page)
    kept = json.loads(downloaded(page, "export"))
    assert sorted(kept["damaged"].values()) == sorted([bad_text, '{"not":"text"}'])
    assert kept["games"] == {"next": '{"format":2}'}
    tap(page, "put_back")
    expect(page.locator("dialog [role=alert]")).to_contain_text("Move 3")
    tap(page, "back")
    tap(page, "discard")
    tap(page, "confirm")
    expect(page.locator(".save")).to_have_count(1)
    assert list(stored(page, "damaged").values()) == [bad_text]


def test_a_save_that_crashes_or_hangs_the_app_leads_to_a_way_out(open_page, problems):
    problems.allow("planted")
    page = open_page(permissions=["clipboard-read", "clipboard-write"])
    put(page, games={"game1": SAVE})
    run_python(
        page,
        """
        from mas.app.play import phone
        def scene_of(*_): raise KeyError("planted")
        phone.scene_of = scene_of
        """,
    )
    go_to(page, "home")
    page.get_by_role("button", name="Continue").click()
    expect(page.locator("dialog")).to_contain_text("Something went wrong")
    assert axe_violations(page) == []
    deck = json.loads(SAVE)["record"]["deck"]
    assert deck not in page.content()
    tap(page, "copy")
    expect(page.locator(".toast")).to_have_text("Copied")
    report = wait_until(page, "navigator.clipboard.readText()")
    assert "planted" in report and deck in report and "Åsa" not in report and "c5sa" not in report
    tap(page, "show_game")
    assert downloaded(page, "download") == SAVE

    # What a start leaves behind when resuming hangs and the tab is killed.
    put(page, profile={"open": "game1"})
    page.evaluate("localStorage.setItem('mas:resuming', '1')")
    reload(page)
    expect(page.locator(".home")).to_be_visible()
    expect(page.locator(".save")).to_contain_text("Mas stopped while this game was open")
    tap(page, "set_aside")
    expect(page.locator("dialog")).to_contain_text("no unfinished games")
    tap(page, "back")
    open_data(page)
    tap(page, "put_back")
    expect(page.locator(".toast")).to_contain_text("The game is back")
    assert stored(page, "games") == {"game1": SAVE}


def test_after_a_first_game_storage_is_asked_for_and_installing_is_offered(open_page):
    counting = """window.asked = 0;
    if (navigator.storage) navigator.storage.persist = async () => ++asked;"""
    page = open_page(init_script=HURRY + counting, user_agent="Mozilla/5.0 (iPhone)")
    assert (page.evaluate("asked"), page.locator(".notice").count()) == (0, 0)
    open_game(page, position("5S", "6S", "7S 8D"), ["", "bot:casual", "bot:casual"])
    play_to_end(page)
    go_home(page)
    assert wait_until(page, "asked") == 1
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    assert axe_violations(page) == []
    page.get_by_text("Keep Mas on your home screen").click()
    expect(page.locator("dialog")).to_contain_text("save a backup in Safari")
    expect(page.locator(".notice")).to_have_count(0)
    assert axe_violations(page) == []

    page.evaluate("""dispatchEvent(Object.assign(new Event("beforeinstallprompt"), {
      prompt: () => (window.prompted = true),
    }))""")
    tap(page, "install")
    assert page.evaluate("prompted")
    tap(page, "back")

    put(page, profile={"reminders": '{"format":1,"backup":1,"install":99999999999999}'})
    go_home(page)
    expect(page.locator(".notice")).to_contain_text("Save a backup")
    tap(page, "dismiss")
    expect(page.locator(".notice")).to_have_count(0)
    go_home(page)
    assert (page.evaluate("asked"), page.locator(".notice").count()) == (1, 0)


def test_the_game_on_the_table_is_shared_and_abandoned_from_the_list(page):
    open_game(page, ENDING, PEOPLE, open_hands=True)
    next_step(page)
    tap(page, "menu")
    for value in ("settings", "data", "unfinished"):
        page.click(f"dialog [data-value={value}]")
    page.click(".save [data-value^=share]")
    page.click("[data-action=accept]")
    expect(page.locator(".share-link")).to_be_visible()
    assert run_python(page, "from __main__ import app\napp.screen.playing.assisted")
    tap(page, "back")
    page.click("[data-action=abandon]")
    page.click("[data-action=confirm]")
    expect(page.locator(".home")).to_be_visible()
    assert (stored(page, "games"), len(stored(page, "results"))) == ({}, 1)


def test_a_row_that_was_to_be_new_is_a_conflict_if_it_is_there(page):
    put(page, results={"taken": "theirs"})
    outcome = run_python(
        page,
        """
from mas.app.storage.store import Conflict
from page.browser.database import Database
rows = {("results", key): "ours" for key in [*map(str, range(150)), "taken"]}
try:
    outcome = await Database().commit(rows, dict.fromkeys(rows, (None,)))
except Conflict:
    outcome = "conflict"
outcome""",
    )
    assert (outcome, stored(page, "results")) == ("conflict", {"taken": "theirs"})
