"""The long runs: a full table, another browser, and addresses that the browser hides."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from e2e import chromium, player
from e2e.browsing import run_python, wait_ready, wait_until
from e2e.phones.network import URL
from e2e.phones.phones import begin_joining, gather, hurry, play
from mas.app.phones.codes import read_code
from mas.app.sharing.envelope import INVITATION

pytestmark = pytest.mark.long


def test_six_phones_play_a_whole_game(cabin):
    host, *guests = phones = [cabin.phone(name) for name in ("A", "B", "C", "D", "E", "F")]
    cabin.go_offline(*phones)
    gather(host, *guests)
    host.tap("deal")
    assert len({card for phone in phones for card in phone.hand.split()}) == 18
    pages = [phone.page for phone in phones]
    hurry(pages)
    play(pages)
    games = [json.loads(*phone.stored("finished").values()) for phone in phones]
    assert all(game["record"] == games[0]["record"] for game in games)


@pytest.mark.parametrize("host", ["chromium", "firefox"])
def test_chromium_and_firefox_play_a_whole_game(cabin, host):
    cabin.network.add_wifi()
    # Selenium talks to Firefox over TCP, so it has to be in the network too.
    python = cabin.network.inside(sys.executable)
    command = [python, "-m", "e2e.phones.with_firefox", host, cabin.network.folder]
    subprocess.run(command, cwd=Path(__file__).parents[2], check=True)


def test_one_real_address_is_enough_on_a_network_that_resolves_no_names(cabin):
    cabin.network.add_wifi()
    host, guest = cabin.phone("Anna", camera=False), cabin.phone("Bo", camera=False)
    host.tap("host")
    assert read_code(host.code("invitation"), INVITATION).contact.is_hidden
    begin_joining(guest)
    guest.paste(host.code("invitation"))
    expect(guest.page.locator("dialog h2")).to_have_text("Start the camera for a moment?")
    guest.tap("back")
    host.paste(guest.code("reply"))
    expect(host.page.locator(".join-fault")).to_contain_text("allow the camera")

    guest.page.reload()
    guest.paste(host.code("invitation"))
    expect(guest.page.locator("dialog")).to_be_visible()
    guest.context.grant_permissions(["camera"])
    assert guest.camera_use == []
    guest.tap("confirm")
    host.paste(guest.code("reply"))
    expect(guest.page.locator("[data-joined]")).to_be_visible()
    assert guest.camera_use == [False]


def test_a_host_without_a_name_is_not_called_you_in_mid_sentence(cabin):
    host = cabin.phone("")
    host.tap("host", "seating")
    expect(host.page.get_by_label("Remove yourself")).to_be_disabled()


def test_another_game_is_begun_only_after_leaving_the_table(cabin):
    anna, bo = cabin.phone("Anna"), cabin.phone("Bo")
    gather(anna, bo)
    anna.tap("deal")
    assert bo.hand
    bo.page.evaluate("location.hash = '#daily'")
    bo.tap("accept")
    expect(bo.page.locator("dialog h2").last).to_have_text("Leave the table?")
    bo.tap("back", "back")
    assert "seen_deals" not in str(bo.stored("profile"))
    play([anna.page, bo.page], moves=2)

    bo.tap("phones_menu", "ask_to_give_up", "give_up")
    player.touch(anna.page, '[data-value^="review"]')
    anna.tap("back")
    player.touch(anna.page, '[data-value^="review"]')
    player.touch(anna.page, '[data-action=step][data-value="0"]')
    anna.tap("play_on", "confirm")
    expect(bo.page.locator(".onward")).to_contain_text("The host has left the table")
    assert player.next_step(anna.page) == "cover"


def test_a_reply_is_good_after_a_minute_and_a_break_mends_after_ten_seconds(cabin):
    host, guest = cabin.phone("Anna"), cabin.phone("Bo")
    host.tap("host")
    begin_joining(guest)
    guest.paste(host.code("invitation"))
    reply = guest.code("reply")
    host.page.wait_for_timeout(60_000)
    host.paste(reply)
    wait_until(guest.page, "!!document.querySelector('[data-joined]')", timeout=5)
    cabin.network.cut()
    host.page.wait_for_timeout(10_000)
    assert guest.page.locator(".join-fault").count()
    cabin.network.mend()
    wait_until(guest.page, "!!document.querySelector('[data-joined]')", timeout=15)


def test_a_host_is_offered_nothing_that_hangs_up_or_shows_the_deck_and_can_reload(cabin):
    anna, bo = cabin.phone("Anna"), cabin.phone("Bo")
    page = anna.page
    gather(anna, bo)
    anna.tap("deal")
    hand = anna.hand
    page.evaluate("Object.defineProperty(mas, 'updateReady', { get: () => true, set() {} })")
    anna.tap("phones_menu")
    for screen in ("settings", "data"):
        player.touch(page, f'dialog [data-value="{screen}"]')
    expect(page.locator("[data-action=export]")).to_be_visible()
    expect(page.locator("[data-action=update], [data-value=unfinished]")).to_have_count(0)

    page.reload()
    assert anna.hand == hand
    run_python(
        page,
        "from __main__ import app\nfrom page.shell import routes\nawait app.open(routes.unfinished(None))",
    )
    expect(page.locator(".save")).to_have_count(1)
    expect(page.locator(".save [data-value^=share]")).to_have_count(0)

    # As when only bots are left: the game is filed, and the table is still showing.
    run_python(page, "from __main__ import app\nawait app.saves.leave_game()")
    page.reload()
    assert anna.code("invitation")


def test_the_other_tests_browser_gathers_no_address(cabin):
    cabin.network.add_wifi()
    inside = cabin.network.inside(chromium.executable(cabin.playwright))
    with chromium.launch(cabin.playwright, path=inside) as browser:
        page = browser.new_page()
        page.goto(URL)
        wait_ready(page)
        page.evaluate("document.querySelector('[data-action=host]').click()")
        wait_until(page, "!!document.querySelector('.join-fault')")
        assert not page.locator("[data-invitation]").count()
