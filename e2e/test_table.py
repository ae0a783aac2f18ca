"""What the table does under a thumb."""

import random

import pytest
from playwright.sync_api import expect

import mas
from e2e.browsing import run_python, wait_ready
from e2e.player import (
    HURRY,
    choices,
    configure,
    go_to,
    next_step,
    open_game,
    record_of,
    take_turn,
    tap,
    tap_card,
)
from tests.games import position, stacked

ALONE = ["", "bot:casual"]
TWO_PEOPLE = ["Anna", "Bo"]
LONG_HAND = "2C 3C 4C 5C 6C 7C 8C 9C TC JC QC 2D 4D 6D 8D TD 3S 5S 7S 9S JS 2H 3H"


@pytest.fixture
def page(open_page):
    page = open_page(init_script=HURRY)
    configure(page, tips=False)
    return page


def sit(page, record, seats=ALONE, **settings):
    open_game(page, record, seats, **settings)
    return next_step(page)


def moves(page):
    return record_of(page)["moves"]


def raised(page):
    script = "all => all.map(card => card.dataset.card)"
    return page.eval_on_selector_all('[data-hand] [aria-pressed="true"]', script)


def drag(page, code, up, left=-8):
    box = page.locator(f"#hand-{code}").bounding_box()
    page.mouse.move(box["x"] + 12, box["y"] + 22)
    page.mouse.down()
    page.mouse.move(box["x"] + 12 - left, box["y"] + 22 - up, steps=3)
    page.mouse.up()


def test_big_cards_take_one_tap_and_narrow_ones_are_confirmed(page):
    sit(page, position("2C 9D KS", "3C 4S 5S"))
    tap_card(page, "9D")
    next_step(page)
    assert moves(page)[0] == "9D"

    sit(page, position(LONG_HAND, "KC AC 4H"))
    tap_card(page, "3C")
    tap_card(page, "TC")
    assert (len(raised(page)), moves(page)) == (8, [])
    expect(page.locator('[data-action="play"]')).to_contain_text("3–10")
    tap(page, "play")
    next_step(page)
    assert moves(page)[0] == "3C 4C 5C 6C 7C 8C 9C TC"

    sit(page, position("2C 9D KS", "3C 4S 5S"), confirm_moves=True)
    tap_card(page, "9D")
    assert (raised(page), moves(page)) == (["9D"], [])


def test_dragging_plays_a_card_unless_it_is_put_back_or_illegal(page):
    sit(page, position("9S 2D", "3S 4C KS 2H", moves=["9S"]), ["bot:casual", ""])
    drag(page, "KS", up=25)
    drag(page, "3S", up=150)
    expect(page.locator(".prompt")).to_contain_text("Too low")
    assert (moves(page), page.locator(".dragged").count()) == (["9S"], 0)
    drag(page, "KS", up=150)
    next_step(page)
    assert moves(page)[:2] == ["9S", "KS"]

    page.set_viewport_size({"width": 844, "height": 390})
    sit(page, position("9S 2D", "3S 4C KS 2H", moves=["9S"]), ["bot:casual", ""])
    drag(page, "KS", up=70)
    assert moves(page) == ["9S"]
    drag(page, "KS", up=0, left=400)
    next_step(page)
    assert moves(page)[:2] == ["9S", "KS"]


def test_the_table_says_why_not_what_is_trump_and_what_a_pickup_takes(page):
    sit(page, stacked("9C 2H 8D 3H 4S 5H 9H").to_record())
    assert choices(page)["cards"] == ["9C"]
    tap_card(page, "4S")
    expect(page.locator(".asking")).to_have_text("You have 9: you must match")

    record = position("4S 2C", "6S 3C", "7S 8S 4C", "2H 5D", moves=["4S", "6S", "7S 8S"])
    sit(page, record, ["bot:casual"] * 3 + [""], confirm_moves=True)
    expect(page.locator(".supply").get_by_role("img", name="hearts")).to_be_visible()
    assert choices(page)["trumps"] == ["2H"]
    expect(page.locator(".countdown")).to_have_text("1 play to clear")
    expect(page.locator(".last-move")).to_contain_text("played 7–8")
    expect(page.locator(".slot.marked [data-card]")).to_have_count(3)
    tap(page, "pickup")
    assert len(moves(page)) == 3
    tap(page, "play")
    next_step(page)
    assert moves(page)[3] == "pickup"


def test_two_fingers_make_at_most_one_move(page):
    sit(page, position("2C 9D KS", "3C 4S 5S"), TWO_PEOPLE, open_hands=True)
    spots = [page.locator(f"#hand-{code}").bounding_box() for code in ("2C", "KS")]
    fingers = [{"x": box["x"] + 20, "y": box["y"] + 40, "id": at} for at, box in enumerate(spots)]
    touch = page.context.new_cdp_session(page)
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": fingers})
    page.wait_for_timeout(100)
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.evaluate("for (const card of document.querySelectorAll('[data-hand] .card')) card.click()")
    next_step(page)
    assert len(moves(page)) == 1
    expect(page.locator("[data-card]")).to_have_count(1 + 3)
    assert page.locator(".sky *").count() == 0


def test_a_trick_waits_to_be_read_a_tap_skips_and_it_can_be_seen_again(open_page):
    # Pauses of over half a second never end here, unless they are skipped.
    endless = "{const t = setTimeout; window.setTimeout = (f, ms, ...a) => ms > 600 && ms < 900 ? 0 : t(f, ms, ...a)}"
    page = open_page(init_script=endless)
    sit(page, position("2C 4D 6D", "3C 5S 7S", moves=["2C"]), ["bot:casual", ""], tips=False)
    tap_card(page, "3C")
    expect(page.locator(".last-move")).to_contain_text("You cleared the table")
    expect(page.locator(".trick [data-card]")).to_have_count(2)
    page.tap(".trick")
    assert next_step(page) == "turn"
    expect(page.locator(".trick [data-card]")).to_have_count(0)
    tap(page, "last_trick")
    expect(page.locator("dialog [data-card]")).to_have_count(2)


def test_cards_travel_unless_motion_is_reduced_and_each_moment_explains_itself(page):
    page.evaluate(
        """() => {
          Object.assign(window, { flights: 0, moments: new Set() });
          const animate = Element.prototype.animate;
          Element.prototype.animate = function (...rest) { flights++; return animate.apply(this, rest); };
          new MutationObserver(() => moments.add(document.querySelector(".moment")?.id))
            .observe(document.body, { subtree: true, childList: true });
        }"""
    )
    whole_suit = " ".join(rank + "C" for rank in "23456789TJQKA")
    sit(page, position(f"{whole_suit} 2D", "3D"))
    for action in (
        lambda: tap_card(page, "2C"),
        lambda: tap(page, "widen"),
        lambda: tap(page, "play"),
    ):
        action()
    next_step(page)
    assert page.evaluate("flights") == 26
    page.emulate_media(reduced_motion="reduce")
    tap_card(page, "2D")
    assert next_step(page) == "result"
    assert page.evaluate("flights") == 26
    expect(page.locator(".result-loser")).to_contain_text("You got away!")
    expect(page.locator('.result-loser [data-mood="glum"] .mas-hat')).to_have_count(1)
    assert page.evaluate("document.getAnimations().length") == 0

    sit(page, stacked("9C 2H 8D 3H 4S 5H 9H KD").to_record())
    tap_card(page, "9C")
    next_step(page)
    sit(page, last_move_before_skiten(), ["", *["bot:casual"] * 5], play_forced=True)
    shown = page.evaluate("[...moments].filter(Boolean)")
    assert {name.removeprefix("moment-") for name in shown} == {
        "suit",
        "away",
        "mas",
        "tie",
        "trump",
        "skiten",
    }


def last_move_before_skiten():
    for seed in range(100):
        game, bot = mas.Game.new("mas", 6, seed=seed), mas.make_bot("simple")
        while game.phase == "collect":
            forced, before = len(game.legal_moves()) == 1, game.to_record()
            events = game.play(bot.choose(game.view(game.turn)))
        if forced and any(type(event).__name__ == "Skiten" for event in events):
            return before
    raise AssertionError("No such game")


def test_undo_marks_the_game_and_giving_up_makes_a_mas(page):
    sit(page, position("2C 9D KS 4H", "3C 4S 5S 8D"))
    tap_card(page, "2C")
    next_step(page)
    tap(page, "undo")
    next_step(page)
    assert moves(page) == []
    expect(page.locator(".prompt")).to_contain_text("The move was taken back")
    tap(page, "undo")
    expect(page.locator(".prompt")).to_contain_text("There is no move to take back")
    configure(page, undo=False)
    expect(page.locator('[data-action="undo"]')).to_have_count(0)
    for action in ("menu", "ask_to_give_up", "give_up"):
        tap(page, action)
    expect(page.locator(".result h1")).to_have_text("You became mas")
    expect(page.locator(".result")).to_contain_text("Assisted")
    configure(page, ["Anna", "Bo", "Cia"])
    tap(page, "start")
    page.wait_for_selector(".table")
    assert (record_of(page)["players"], record_of(page)["dealer"]) == (2, 0)


def test_a_person_who_is_out_skips_to_the_result(open_page):
    page = open_page()
    record = position("", "AC 2S 5D 7C", "3S 8D 9C", "AD 4S 6C")
    record["position"]["lead"] = 1
    open_game(page, record, ["", "bot:master", "bot:master", "bot:master"], speed="slow")
    tap(page, "skip_to_result")
    assert next_step(page) == "result"
    assert mas.Game.from_record(record_of(page)).loser is not None


def test_the_cover_falls_after_switching_apps_a_reload_or_going_back(page):
    def reveal():
        assert next_step(page) == "cover"
        expect(page.locator("[data-hand]")).to_have_count(0)
        expect(page.locator(".cover h2")).to_contain_text("Anna")
        tap(page, "reveal")
        next_step(page)

    def set_hidden(hidden):
        return page.evaluate(
            """(value) => {
              Object.defineProperty(document, "hidden", { value, configurable: true });
              document.dispatchEvent(new Event("visibilitychange"));
              return document.querySelectorAll("[data-hand]").length;
            }""",
            hidden,
        )

    sit(page, stacked("9C 2H 8D 3H 4S 5H KH KD").to_record(), TWO_PEOPLE)
    reveal()
    tap_card(page, "9C")
    next_step(page)
    expect(page.locator(".asking")).to_contain_text("You drew K")
    expect(page.locator('[data-action="done"]')).to_have_text("Pass to Bo")
    tap(page, "undo")
    expect(page.locator(".prompt")).to_contain_text("a new card has been seen")
    assert set_hidden(True) == 0
    set_hidden(False)
    reveal()
    page.reload()
    wait_ready(page)
    reveal()
    expect(page.locator(".prompt")).to_contain_text("End your turn")

    tap(page, "menu")
    expect(page.locator("dialog")).to_be_visible()
    page.go_back()
    expect(page.locator("dialog")).to_have_count(0)
    expect(page.locator(".table")).to_be_visible()
    page.go_back()
    page.get_by_role("button", name="Continue").tap()
    reveal()
    assert moves(page) == ["9C"]


def test_open_hands_have_no_cover(page):
    assert sit(page, position("9C TD KS", "3C 4S 5S"), TWO_PEOPLE, open_hands=True) == "turn"
    tap_card(page, "9C")
    assert next_step(page) == "turn"
    expect(page.locator("#hand-3C")).to_be_visible()
    tap(page, "open_hands")
    expect(page.locator("dialog [data-card]")).to_have_count(5)


def test_language_deck_and_handedness_change_mid_game(open_page):
    page = open_page(locale="sv-SE", init_script=HURRY)
    sit(page, position("JC QD KH AS", "3C"))
    tip = page.locator(".tip")
    expect(tip).to_contain_text("Spela ut")
    indices = page.locator("[data-hand] .card-index:not(.turned)")
    assert sorted(indices.all_inner_texts()) == ["D", "E", "K", "Kn"]
    expect(page.locator('[data-action="pickup"]')).to_have_text("Plocka")

    def colours():
        return set(indices.evaluate_all("all => all.map(index => getComputedStyle(index).color)"))

    assert len(colours()) == 2
    page.tap('[data-value="menu"]')
    for value in ("settings", "language=en", "four_colours", "left_handed"):
        page.tap(f'[data-value="{value}"]')
    for _ in range(2):
        page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_have_count(0)
    assert sorted(indices.all_inner_texts()) == ["A", "J", "K", "Q"]
    assert len(colours()) == 4
    expect(tip).to_contain_text("When you lead")
    play, pickup = (
        page.locator(f'[data-action="{name}"]').bounding_box() for name in ("play", "pickup")
    )
    assert play["x"] < pickup["x"]
    # The table's task and its listeners were started in Swedish.
    take_turn(page, random.Random(0))
    expect(page.get_by_role("log")).to_contain_text("You played")


def test_players_and_house_rules_are_remembered_and_apply_from_the_next_deal(page):
    page.tap('[data-value="players"]')
    page.get_by_label("Seat 1: Name").fill("  Åsa  ")
    tap(page, "choose_face")
    page.get_by_role("button", name="Face 3").tap()
    page.get_by_label("Seat 2", exact=True).select_option("master")
    page.get_by_role("button", name="Add a person").tap()
    page.get_by_role("button", name="Done").tap()
    tap(page, "start")
    next_step(page)
    page.tap('[data-value="menu"]')
    page.tap('[data-action="house_rules"]')
    page.get_by_role("button", name="The bottom play").tap()
    assert record_of(page)["options"] == {}
    run_python(page, "from __main__ import app\nawait app.saves.leave_game()")
    page.reload()
    wait_ready(page)
    expect(page.locator(".home-seats")).to_contain_text("Åsa")
    expect(page.locator(".home-seats")).to_contain_text("Master")
    tap(page, "start")
    next_step(page)
    expect(page.locator('.seat [data-face="12"]')).to_be_visible()
    assert (record_of(page)["options"], record_of(page)["players"]) == ({"pickup": "bottom"}, 4)


def test_a_table_that_fails_to_draw_can_be_left(page, problems):
    problems.allow("ZeroDivisionError")
    sit(page, position("2C 9D KS", "3C 4S 5S"))
    run_python(
        page,
        """
        from contextlib import suppress
        from __main__ import app
        from page.play.game import GameScreen

        class Broken(GameScreen):
            def render(self):
                raise ZeroDivisionError

        with suppress(ZeroDivisionError):
            await app.show(Broken(app), app.screen.playing.id)
        """,
    )
    go_to(page, "home")
    expect(page.get_by_role("button", name="Continue")).to_be_visible()
    expect(page.locator(".sky")).to_have_count(0)


def test_a_card_that_is_played_while_it_is_pressed_is_not_dragged(page):
    sit(page, position("2C 9D KS", "3C 4S 6S 8S TS"))
    page.hover("#hand-2C", position={"x": 12, "y": 22})
    page.mouse.down()
    page.evaluate("document.querySelector('#hand-2C').click()")
    expect(page.locator("#hand-2C")).to_have_count(0)
    page.mouse.move(100, 100, steps=2)
    page.mouse.up()
    assert (next_step(page), moves(page)[0], page.locator(".dragged").count()) == ("turn", "2C", 0)


def test_a_hint_leaves_with_the_hand_that_it_was_for(page):
    sit(page, position("9C TD KS", "3C 4S 5S"), TWO_PEOPLE)
    tap(page, "reveal")
    next_step(page)
    tap(page, "hint")
    expect(page.locator(".hint .named-card").first).to_be_visible()
    left = """
        import js
        from __main__ import app
        js.window.dispatchEvent(js.Event.new("pagehide"))
        js.document.querySelectorAll("[data-hand], .hint").length
    """
    assert run_python(page, left) == 0


def test_the_pile_can_be_looked_through_and_forced_moves_handed_over(page):
    game = stacked("AC 2H 8D 3H 4S 5H KH KD", moves=["AC"])
    sit(page, game.to_record())
    expect(page.locator(".own-pile")).to_contain_text("3 more to escape skiten")
    expect(page.locator(".in-pile.short")).to_have_count(2)
    page.tap(".own-pile")
    expect(page.locator("dialog [data-card]")).to_have_count(2)
    assert not run_python(page, "from __main__ import app\napp.screen.playing.assisted")

    sit(page, position("3H 5H 7H 9H JH KH", "2C 4C", moves=["3H"]), ["bot:casual", ""])
    for _ in range(2):
        assert page.locator(".note").count() == 0
        tap(page, "pickup")
        next_step(page)
    tap(page, "accept_forced")
    assert run_python(page, "from __main__ import app\napp.settings.play_forced")
    expect(page.locator(".note")).to_have_count(0)
