"""The start screen and its dialogs say who plays, and how."""

from playwright.sync_api import expect

from e2e.browsing import axe_violations
from e2e.history import played, rows_of, store
from e2e.player import HURRY, configure, go_to, next_step, open_game, position, tap, tap_card
from e2e.storage import stored
from mas.app.seats import Seat

SIX = ["Anna", "Bo", "Cia", "Dan", "Elsa", "Frej"]


def test_whoever_sits_out_is_named_and_kept_and_open_hands_are_shown(page):
    configure(page, SIX, variant="mjolnarmatte", open_hands=True)
    expect(page.locator(".seating-note")).to_contain_text(["Sitting out: Elsa, Frej", "Open hands"])
    go_to(page, "players")
    page.get_by_label("Seat 2: Name").fill("anna")
    assert axe_violations(page) == []
    tap(page, "back")
    page.tap('[data-action="variant"][data-value="mas"]')
    expect(page.locator(".home-seat .name")).to_have_text(["Anna", "anna 2", *SIX[2:]])
    expect(page.locator(".seating-note")).to_have_count(0)


def test_a_typed_name_keeps_the_tally_and_can_take_the_statistics_along(open_page):
    page = open_page(init_script=HURRY)
    store(page, rows_of(played([Seat(), Seat(level="casual")])))
    open_game(page, position("2C 3D", "AC"), ["", "bot:casual"], tips=False)
    next_step(page)
    tap_card(page, "2C")
    assert next_step(page) == "result"
    tap(page, "back")
    page.tap('[data-value="players"]')
    page.get_by_label("Seat 1: Name").fill("Anna")
    page.keyboard.press("Enter")
    expect(page.locator(".renaming")).to_contain_text("“You” has played 2 games. Was that Anna?")
    expect(page.locator(".home-seat").first).to_contain_text("1× mas")
    assert axe_violations(page) == []
    tap(page, "move_games")
    assert all("Anna" in text for text in stored(page, "results").values())
    tap(page, "reset_tally")
    tap(page, "confirm")
    expect(page.locator(".times-mas")).to_have_count(0)


def test_a_game_s_menu_edits_the_house_rules_of_that_game(page):
    open_game(page, position("2C 3D", "AC", "KC", variant="skitgubbe"), ["", *["bot:casual"] * 2])
    tap(page, "menu")
    tap(page, "house_rules")
    expect(page.locator("dialog").last).to_contain_text("For Skitgubbe")
    page.get_by_role("button", name="12").tap()
    expect(page.locator("dialog .badge")).to_have_text("Not with these players")
    tap(page, "back")
    tap(page, "leave")  # waits for the writes before it
    assert '"house_rules":{"skitgubbe":{"reserve":12}}' in stored(page, "profile")["settings"]


def test_the_screen_is_kept_awake_from_the_first_tap_if_it_was_refused_before(open_page):
    page = open_page(
        init_script="""addEventListener("click", () => (window.tapped = true), true);
        if (window.WakeLock) WakeLock.prototype.request = async () => {
          if (!window.tapped) throw new DOMException("", "NotAllowedError");
          return (window.lock = { released: false, release() { this.released = true; } });
        };"""
    )
    open_game(page, position("2C 3D", "AC"), ["", "bot:casual"])
    next_step(page)
    tap(page, "menu")
    assert page.evaluate("lock.released") is False
    tap(page, "leave")
    assert page.evaluate("lock.released")
