"""Links, the QR code, the record as a file, and today's deal."""

import json
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

import mas
from e2e.browsing import axe_violations, run_python, wait_offline_ready, wait_ready, wait_until
from e2e.player import (
    HURRY,
    configure,
    go_to,
    next_step,
    open_game,
    play_to_end,
    position,
    record_of,
    tap,
)
from e2e.storage import downloaded, open_data, reload, stored
from mas.app.sharing.links import read_link

FIXTURES = Path(__file__).parents[1] / "tests" / "app"
SENT = [json.loads(line) for line in (FIXTURES / "links-v1.jsonl").read_text("utf-8").splitlines()]
SHARE_SHEET = "navigator.share = async (data) => { window.shared = data; };"


def on_screen(page, expression):
    return run_python(page, f"from __main__ import app\nmatch = app.screen.playing\n{expression}")


def open_from_menu(page, action):
    tap(page, "menu")
    page.locator(f'dialog :is([data-action="{action}"], [data-value^="{action}:"])').click()


def sent(page):
    page.evaluate("window.shared = null")
    page.locator('[data-action="send"]').click()
    return wait_until(page, "window.shared")


def test_a_deal_goes_by_qr_code_to_a_phone_without_signal(open_page, site_url):
    sender = open_page(f"{site_url}?utm_source=x", init_script=HURRY + SHARE_SHEET)
    name = "<img src=x>"
    open_game(sender, position("AH", "3S 5D", "4S"), [name, "bot:casual", "bot:beginner"])
    play_to_end(sender)
    record = record_of(sender)
    sender.get_by_role("button", name="Share").click()
    sender.get_by_role("button", name="QR code").click()
    (code,) = zxingcpp.read_barcodes(Image.open(BytesIO(sender.locator(".qr").screenshot())))
    expect(sender.locator(".qr")).to_be_in_viewport(ratio=1)
    tap(sender, "back")
    assert axe_violations(sender) == []
    assert code.text.startswith(f"{site_url}#mas1d")
    assert sent(sender)["url"] == code.text
    sender.get_by_role("button", name="The whole game").click()
    assert read_link(sent(sender)["url"]).game.to_record() == record
    assert json.loads(downloaded(sender, "record")) == record
    sender.goto(code.text)
    expect(sender.get_by_text("You have seen these cards")).to_be_visible()

    friend = open_page(init_script=HURRY)
    wait_offline_ready(friend)
    tap(friend, "start")
    next_step(friend)
    (unfinished,) = stored(friend, "games")
    friend.context.set_offline(True)
    friend.goto("about:blank")
    friend.goto(code.text)
    wait_ready(friend)
    expect(friend.locator("dialog")).to_contain_text(f"Can you do better?{name}First out of 3")
    assert friend.url == site_url
    assert axe_violations(friend) == []
    tap(friend, "accept")
    expect(friend.locator("dialog")).to_have_count(0)
    assert record_of(friend) == record | {"moves": []}
    assert on_screen(friend, "match.seed, type(match.origin).__name__, match.assisted") == [
        1,
        "Shared",
        False,
    ]
    play_to_end(friend)
    expect(friend.locator(".comparison")).to_contain_text("A dead heat!")
    assert axe_violations(friend) == []
    assert list(stored(friend, "games")) == [unfinished]


def test_sharing_and_opening_links_in_mid_game(open_page, site_url):
    page = open_page(init_script=HURRY, permissions=["clipboard-read", "clipboard-write"])
    record = mas.Game.new("mjolnarmatte", 2, seed=1).to_record()
    open_game(page, record, ["", "bot:casual"])
    next_step(page)
    open_from_menu(page, "share")
    expect(page.get_by_text("hold the whole deck")).to_be_visible()
    assert "#mas1" not in page.content() and not on_screen(page, "match.assisted")
    tap(page, "accept")
    page.get_by_role("button", name="Copy").click()
    expect(page.locator(".toast")).to_have_text("Copied")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert read_link(copied).dealt.game.to_record() == record
    assert on_screen(page, "(await app.saves.load(match.id)).assisted")
    for left in (1, 0):
        tap(page, "back")
        expect(page.locator("dialog")).to_have_count(left)

    page.goto(site_url + SENT[0]["game"][:70])
    expect(page.locator("dialog")).to_contain_text("cut short")
    page.go_back()
    expect(page.locator("dialog")).to_have_count(0)
    assert (page.url, record_of(page)) == (site_url, record)

    page.goto(site_url + SENT[0]["game"].upper())
    expect(page.locator("main.review")).to_be_visible()
    assert record_of(page) == SENT[0]["record"]
    assert (len(stored(page, "games")), stored(page, "results")) == (1, {})
    reload(page)
    expect(page.locator("main.review")).to_be_visible()
    assert record_of(page) == SENT[0]["record"]

    opened = f"""
        from mas.app.sharing.links import game_link, read_link
        matches = [read_link(link) for link in {[case["game"] for case in SENT]!r}]
        [[game_link(match), match.game.to_record()] for match in matches]
    """
    assert run_python(page, opened) == [[case["game"], case["record"]] for case in SENT]


def test_today_s_deal_follows_the_local_date_and_counts_the_first_try(open_page, site_url):
    page = open_page(init_script=HURRY + SHARE_SHEET, timezone_id="Pacific/Auckland")
    page.clock.set_system_time(datetime(2028, 2, 28, 12, tzinfo=UTC))
    pinned = json.loads((FIXTURES / "daily-deals.json").read_text())["2028-02-29"]
    configure(page, ["bot:master", "Anna", "Bo"], variant="skitgubbe")

    def open_daily(button):
        page.get_by_role("button", name="Today’s deal").click()
        expect(page.locator("dialog")).to_contain_text("Tuesday 29 February")
        page.locator("dialog").get_by_role("button", name=button).click()
        expect(page.locator("dialog")).to_have_count(0)
        next_step(page)

    open_daily("Play")
    record = record_of(page)
    assert {"seed": on_screen(page, "match.seed"), **record}.items() >= pinned.items()
    open_from_menu(page, "leave")
    open_daily("Continue")
    assert (len(stored(page, "games")), record_of(page)) == (1, record)

    for is_first in (True, False):
        assert on_screen(page, "match.assisted") != is_first
        open_from_menu(page, "ask_to_give_up")
        tap(page, "give_up")
        page.locator(".result").get_by_role("button", name="Share").click()
        assert sent(page) == {
            "text": "Mas · Today’s deal 2028-02-29\n⬜⬜⬜🟥 Became mas",
            "url": f"{site_url}#daily",
        }
        if is_first:
            assert axe_violations(page) == []
            tap(page, "accept")
            expect(page.locator(".table")).to_be_visible()

    tap(page, "back")
    expect(page.locator("dialog")).to_have_count(0)
    page.clock.set_system_time(datetime(2028, 2, 29, 12, tzinfo=UTC))
    page.goto(f"{site_url}#daily")
    expect(page.locator("dialog")).to_contain_text("Wednesday 1 March")
    expect(page.locator("dialog")).to_contain_text("Your first try counts")


def test_a_sheet_left_open_overnight_moves_on_and_still_leads_to_yesterday_s_game(open_page):
    page = open_page(init_script=HURRY, timezone_id="UTC")
    page.clock.set_system_time(datetime(2028, 2, 28, 23, tzinfo=UTC))
    go_to(page, "daily(None)")
    tap(page, "accept")
    expect(page.locator("dialog")).to_have_count(0)
    yesterday = record_of(page)["deck"]
    open_from_menu(page, "leave")
    open_data(page)
    page.fill("#link", f"Look: {page.url}#daily")
    tap(page, "open_link")
    expect(page.locator(".daily-date")).to_have_text("Monday 28 February")
    page.clock.set_system_time(datetime(2028, 2, 29, 7, tzinfo=UTC))
    tap(page, "accept")
    expect(page.locator(".daily-date")).to_have_text("Tuesday 29 February")
    page.get_by_role("button", name="Finish an earlier deal").click()
    expect(page.locator("dialog")).to_have_count(0)
    assert record_of(page)["deck"] == yesterday


def test_a_link_that_interrupts_a_game_opens_once_and_no_back_adds_to_the_history(page, site_url):
    open_game(page, position("5S 9D", "6S 3C"), ["", "bot:casual"])
    page.goto("about:blank")
    page.goto(site_url + SENT[0]["deal"])
    wait_ready(page)
    page.evaluate("history.pushState = () => { throw new Error('Chrome would skip the app') }; 0")
    for gone in ("dialog", ".table"):
        expect(page.locator(gone)).to_have_count(1)
        page.go_back()
        expect(page.locator(gone)).to_have_count(0)
    wait_until(page, "history.state === null")
    assert (page.url, page.locator("dialog").count()) == (site_url, 0)


def test_a_double_tap_opens_a_pasted_link_once(open_page):
    page = open_page()
    open_data(page)
    page.fill("#link", SENT[0]["deal"])
    page.eval_on_selector("[data-action=open_link]", "(open) => { open.click(); open.click(); }")
    expect(page.locator("[data-action=accept]")).to_be_visible()
    assert stored(page, "games") == {}  # also waits for whatever the second tap would read
    expect(page.locator("[data-action=accept]")).to_have_count(1)
