"""Every step and failure of joining, in both languages. Leaves screenshots in test-results/."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from e2e import player
from e2e.browsing import axe_violations
from e2e.phones.phones import begin_joining, hurry, join, play
from mas.app.language.texts import _, speaking
from mas.app.phones import codes, invitations
from mas.app.phones.contact import Address
from mas.app.sharing import envelope
from mas.tools import catalogue

pytestmark = pytest.mark.long

SCREENSHOTS = Path(__file__).parents[2] / "test-results"


def moved(text, host, port=9):
    """The same code, from a phone at another address of the test network."""
    code = codes.read_code(text, envelope.REPLY)
    address = Address("ipv4", bytes(host), port)
    return codes.write_code(code._replace(contact=code.contact._replace(addresses=(address,))))


@pytest.fixture(params=["en", "sv"])
def language(request):
    with speaking(lambda: catalogue.loaded(request.param)):
        yield request.param


def test_each_step_is_shown_and_each_failure_explained(cabin, language):
    shots = []

    def see(phone, name, text=None):
        if text:
            expect(phone.page.get_by_text(_(text)).last).to_be_in_viewport()
        shots.append(name)
        phone.page.screenshot(path=SCREENSHOTS / f"phones-{language}-{len(shots):02}-{name}.png")
        assert phone.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        if language == "en":
            assert axe_violations(phone.page) == []

    anna = cabin.phone("Anna", locale=language)
    bo = cabin.phone("Bo", locale=language, camera=False)
    see(anna, "start")
    anna.tap("host")
    invitation = anna.code("invitation")
    see(anna, "lobby")
    begin_joining(bo)
    see(bo, "join")
    bo.tap("scan")
    expect(bo.page.locator("dialog .join-fault")).to_be_visible()
    see(bo, "camera-refused")
    bo.tap("back")
    bo.paste(invitation)
    see(bo, "camera-offered", "Start the camera for a moment?")
    bo.tap("back")
    expect(bo.page.locator(".join-fault")).to_be_visible()
    see(bo, "no-network")
    bo.context.grant_permissions(["camera"])
    bo.paste(envelope.seal(envelope.Envelope(1, envelope.INVITATION, 1 << 40)))
    see(bo, "other-release", codes.OTHER_RELEASE)

    anna.face(anna)
    anna.tap("scan")
    expect(anna.page.locator("dialog .join-fault")).to_be_visible()
    see(anna, "wrong-code")
    assert anna.camera_use == [True]
    anna.tap("back")
    assert anna.camera_use == [False]

    for same_network, host in ((False, (192, 168, 7, 7)), (True, (127, 0, 0, 2))):
        bo.page.goto(anna.code("invitation"))
        expect(bo.page.locator("[data-action=join]")).to_be_visible()
        see(bo, "invited")
        bo.tap("join")
        reply = bo.code("reply")
        see(bo, "reply")
        cabin.network.cut()
        anna.paste(moved(reply, host))
        see(anna, "connecting")
        see(anna, "unreachable", invitations.UNREACHABLE[same_network])
        cabin.network.mend()
    anna.code("invitation")
    anna.paste(reply)
    see(anna, "used", invitations._USED)

    bo.page.reload()
    expect(bo.page.locator("#own-name")).to_have_value("Bo")
    join(anna, bo)
    see(anna, "joined")
    see(bo, "waiting")
    anna.tap("seating", "add_person", *["add_bot"] * 3)
    see(anna, "seating")
    anna.tap("back")
    see(anna, "full", "The table is full. Remove someone to invite one more.")
    anna.tap("seating", *["remove"] * 4, "back", "deal")
    pages = [anna.page, bo.page]
    play(pages, moves=1)
    see(bo, "table")

    cabin.network.cut()
    see(bo, "out-of-touch", "No contact with the host. Wait a moment, or scan again.")
    expect(anna.page.locator("[data-value=guests]")).to_be_visible()
    cabin.network.mend()
    for page in pages:  # a short break mends itself
        expect(page.locator(".note")).to_have_count(0)
    play(pages, moves=2)

    bo.kill()
    expect(anna.page.locator("[data-value=guests]")).to_be_visible()
    see(anna, "missing")
    anna.tap("guests")
    anna.code("invitation")
    see(anna, "choices")
    other = cabin.phone("Bosse", locale=language)
    begin_joining(other)
    other.paste(anna.code("invitation"))
    anna.paste(other.code("reply"))
    see(other, "knocking", "Waiting for the host to let you in…")
    see(anna, "consent", "Don’t let in")
    anna.tap("refuse")
    see(other, "refused", "The host didn’t let this phone in. Ask, and scan again.")
    begin_joining(other)
    other.paste(anna.code("invitation"))
    anna.paste(other.code("reply"))
    player.touch(anna.page, '[data-action=admit][data-value="1"]')
    assert len(other.hand.split()) == 3

    anna.tap("phones_menu")
    see(anna, "menu")
    anna.tap("guests")
    player.touch(anna.page, '[data-value="1:host"]')
    see(other, "on-host", "You play on the host’s phone. The host can give you the seat back.")
    play([anna.page], moves=3)
    see(anna, "back")
    anna.tap("guests")
    player.touch(anna.page, '[data-value="1:bot"]')
    hurry([anna.page])
    play([anna.page], moves=2)
    hurry([anna.page], False)
    anna.tap("guests")
    player.touch(anna.page, '[data-value="1:"]')
    assert other.hand
    other.tap("phones_menu", "ask_to_give_up", "give_up")
    see(other, "guest-result", "The host deals the next game.")
    see(anna, "host-result", "Next game")
    anna.tap("back")
    see(anna, "leaving")
    anna.tap("confirm")
    see(other, "closed", "The host has left the table. Scan again when it is open.")
