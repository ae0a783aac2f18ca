"""Real browsers at one table, over real data channels."""

import json
import time

from playwright.sync_api import expect

from e2e import player
from e2e.browsing import axe_violations, run_python
from e2e.phones.phones import begin_joining, hurry, join, play

_LOADED = "import sys\n[name for name in sys.modules if '.phones' in name or 'segno' in name]"


def test_three_phones_play_a_whole_game_through_a_killed_guest_and_a_restarted_host(cabin):
    anna, bo = cabin.phone("Anna", scripts=[player.SAME_LUCK]), cabin.phone("Bo", locale="sv-SE")
    assert run_python(anna.page, _LOADED) == []
    assert not anna.page.evaluate("'readCode' in mas")
    anna.tap("host")
    expect(anna.page.locator("[data-action=deal]")).to_be_disabled()
    anna.page.get_by_label("Your name").fill("Anna")
    anna.page.keyboard.press("Enter")

    # Cia has never been to the site, and follows the link as her camera app would.
    cia = cabin.phone("Cia", url=anna.code("invitation"))
    cabin.go_offline(anna, bo, cia)
    cia.page.fill("#own-name", "<i>Cia</i>")
    cia.tap("join")
    anna.page.fill("[data-reply-field]", cia.code("reply"))
    anna.page.press("[data-reply-field]", "Enter")
    expect(cia.page.locator("[data-joined]")).to_contain_text("<i>Cia</i>")

    # Bo has the app: two taps and two scans.
    bo.face(anna)
    begin_joining(bo)
    bo.tap("scan")
    bo.code("reply")
    expect(bo.page.locator("dialog")).to_have_count(0)
    anna.face(bo)
    anna.tap("scan")
    expect(bo.page.locator("[data-joined]")).to_contain_text("Bo")
    expect(bo.page.locator("[data-joined]")).to_contain_text("Anna")
    assert (anna.camera_use, bo.camera_use, cia.camera_use) == ([False], [False], [])
    assert axe_violations(anna.page) == []

    anna.tap("deal")
    phones = (anna, bo, cia)
    hurry(pages(phones))
    play(pages(phones), moves=4)
    hurry(pages(phones), False)
    assert not bo.page.locator("[data-action=undo], [data-action=hint]").count()

    hand = settled_hand(bo, phones)
    bo.kill()
    killed = time.monotonic()
    expect(cia.page.locator(".note")).to_have_text("No contact with Bo")
    print(f"Bo was missed after {time.monotonic() - killed:.1f} s")
    bo.open()
    anna.tap("guests")
    begin_joining(bo)
    join(anna, bo)
    assert bo.hand == hand
    expect(anna.page.locator("dialog")).to_have_count(0)

    hands = [phone.hand for phone in phones]
    anna.kill()
    anna.open()
    anna.tap("guests")
    for guest in (bo, cia):
        begin_joining(guest)
        join(anna, guest)
    assert [phone.hand for phone in phones] == hands

    hurry(pages(phones))
    play(pages(phones))
    assert bo.page.evaluate("[buzzes > 5, locks]") == [True, 1]
    records = [
        [json.loads(text)["record"] for text in phone.stored("finished").values()]
        for phone in phones
    ]
    assert records[0] == records[1] == records[2] and len(records[0]) == 1
    for phone in phones:
        expect(phone.page.locator("[data-scored] li")).to_have_count(1)
    expect(bo.page.locator(".tally h2")).not_to_have_text("Times mas")

    player.touch(cia.page, '[data-value^="review"]')
    anna.tap("start")
    assert all(len(phone.hand.split()) == 3 for phone in phones)


def pages(phones):
    return [phone.page for phone in phones]


def settled_hand(phone, phones):
    """Once somebody has a real choice, nothing moves by itself."""
    while not any(each.page.locator("[data-playable=true]").count() for each in phones):
        phone.page.wait_for_timeout(100)
    phone.page.wait_for_timeout(1000)
    return phone.hand
