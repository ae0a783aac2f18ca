"""Hasty fingers at the real pace: one touch does one thing."""

import random

import pytest
from playwright.sync_api import expect

import mas
from e2e.browsing import run_python
from e2e.finger import aim, press
from e2e.player import INDEX, choices, configure, next_step, open_game, position, record_of
from mas.app.touches import DOUBLE_TAP
from tests.games import stacked

PEOPLE = ["Anna", "Bo"]

_NOTE_ACTIONS = """
import js
from pyodide.ffi import to_js
from __main__ import app

def act(action, *values, original=app.act, **more):
    js.actions.push(to_js([action, *values]))
    app.act = original  # a dialog that hands its action on makes no second one
    original(action, *values, **more)
    app.act = act

js.window.actions = to_js([])
app.act = act
"""

_HOLD_THE_BOT = """
from mas.app.play.pace import PACES
PACES["slow"] = PACES["slow"]._replace(thinking=600)
"""
_LET_THE_BOT_MOVE = "from __main__ import app\napp.screen.table.view.show.skip()"

_LAYER = """() => {
  const layer = [...document.querySelectorAll("dialog")].at(-1) ?? document.querySelector("#app");
  const buttons = [...layer.querySelectorAll("button[data-action]:enabled")];
  return buttons.filter((button) => button.checkVisibility()).map((button) => ({ ...button.dataset }));
}"""


@pytest.fixture
def page(open_page):
    page = open_page(hasty=True)
    configure(page, tips=False, speed="fast")
    run_python(page, _NOTE_ACTIONS)
    return page


def taps(page, selector, *gaps, spot=None):
    """Take a look, then tap, and again after each gap. Returns the actions that this caused."""
    aim(page, selector, spot)
    page.wait_for_timeout(1000 * DOUBLE_TAP)
    x, y = aim(page, selector, spot)
    page.evaluate("actions.length = 0")
    lifted = press(page, x, y)
    for gap in gaps:
        lifted = press(page, x + 3, y - 2, at=lifted + gap)
    return [action for action, *_values in page.evaluate("actions")]


def button(action):
    return f'[data-action="{action}"]:enabled'


def test_no_double_tap_opens_the_next_hand_ends_a_turn_or_gives_up(page):
    open_game(page, stacked("9C 2H 8D 3H 4S 5H KH KD").to_record(), PEOPLE)
    assert taps(page, button("reveal"), 0.3) == ["reveal"]
    assert taps(page, "#hand-9C", 0.4, spot=INDEX) == ["card"]
    assert taps(page, button("done"), 0.7) == ["done"]
    assert (next_step(page), page.locator("[data-hand]").count()) == ("cover", 0)

    taps(page, "[data-value=menu]")
    assert taps(page, button("ask_to_give_up"), 0.2) == ["ask_to_give_up"]
    expect(page.locator("dialog").last).to_contain_text("Whoever gives up")
    assert taps(page, button("give_up"), 0.2) == ["give_up"]


def test_a_tap_that_skips_presses_nothing(page):
    configure(page, speed="slow")
    assert taps(page, button("start"), 0.25) == ["start"]
    open_game(page, position("2C 4D", "3C 5S", moves=["2C"]), ["bot:casual", ""])
    assert taps(page, "#hand-3C", 0.3, spot=INDEX) == ["card"]
    assert (next_step(page), record_of(page)["moves"]) == ("turn", ["2C", "3C"])

    taps(page, "#hand-5S", spot=INDEX)
    page.wait_for_selector("#moment-mas")
    page.evaluate("actions.length = 0")
    press(page, 180, 600, hold=0.15)  # where Next game will be
    assert (next_step(page), page.evaluate("actions")) == ("result", [])


def test_a_tap_on_a_screen_that_closes_before_it_is_acted_on_does_nothing(page):
    open_game(page, position("2C 4D", "3C 5S"), ["", "bot:casual"])
    run_python(
        page,
        """
        from __main__ import app
        from page.shell import routes
        app.act("open", "menu")
        app.screen.playing.give_up(0)
        await app.open(routes.result(app.screen.playing))
        """,
    )
    assert (next_step(page), run_python(page, "from __main__ import app\napp.is_working")) == (
        "result",
        False,
    )


def test_a_dialog_that_is_slow_to_open_holds_up_no_other_screen(page):
    open_game(page, position("2C 4D", "3C 5S"), ["", "bot:casual"])
    run_python(
        page,
        """
        import asyncio
        from __main__ import app
        from page.shell import routes
        app.database.is_kept = asyncio.Event().wait
        await app.open(routes.settings)
        app.act("open", "data")
        await asyncio.sleep(0)
        app.dismiss(app.top)
        app.act("open", "menu")
        """,
    )
    expect(page.get_by_role("dialog")).to_contain_text("Give up")


def test_a_card_and_then_play_take_no_waiting(page):
    open_game(page, position("2C 3C 9D", "4C 5S"), PEOPLE, open_hands=True)
    next_step(page)
    page.wait_for_timeout(300)
    play = page.locator('[data-action="play"]').bounding_box()
    press(page, *aim(page, "#hand-2C", INDEX))
    expect(page.locator(button("play"))).to_be_visible()
    press(page, play["x"] + 20, play["y"] + 20)
    expect(page.locator('.trick [data-card="2C"]')).to_be_visible()


def test_a_card_chosen_ahead_is_played_only_when_confirmed(page):
    run_python(page, _HOLD_THE_BOT)
    open_game(page, position("2C 4D", "3C 5S 9H"), ["bot:casual", ""], speed="slow")
    assert taps(page, "#hand-9H", spot=INDEX) == ["ahead"]
    expect(page.locator(".asking")).to_contain_text("waits for your turn")

    # The turn comes while a finger is down on the card.
    x, y = aim(page, "#hand-9H", INDEX)
    page.wait_for_timeout(1000 * DOUBLE_TAP)
    page.mouse.move(x, y)
    page.mouse.down()
    run_python(page, _LET_THE_BOT_MOVE)
    assert next_step(page) == "turn"
    page.wait_for_timeout(300)
    page.mouse.up()
    expect(page.locator("#hand-9H")).to_have_attribute("aria-pressed", "true")
    assert len(record_of(page)["moves"]) == 1
    assert taps(page, button("play"), 0.3) == ["play"]
    assert record_of(page)["moves"][1] == "9H"


# What leaves the page for the browser's own dialogs.
NEVER = {"choose_file", "export", "download", "record", "send", "copy", "install"}
ELSEWHERE = {"start", "open", "accept"}  # these may lead to another table
WEIGHTS = {"play": 30, "reveal": 30, "done": 30, "start": 6, "back": 3, "ask_to_give_up": 4}


@pytest.mark.parametrize(
    ("seed", "count"),
    [(1, 16), *(pytest.param(seed, 150, marks=pytest.mark.long) for seed in range(2, 6))],
)
def test_a_monkey_s_second_tap_never_does_anything_new(page, seed, count):
    chance, done = random.Random(seed), set()
    open_game(page, mas.Game.new("mas", 3, seed=seed).to_record(), [*PEOPLE, "bot:casual"])
    for _ in range(count):
        page.wait_for_timeout(100)
        if page.locator("[data-state=busy]").count():
            next_step(page)
        options = [each for each in page.evaluate(_LAYER) if each["action"] not in NEVER]
        weights = [
            WEIGHTS.get(o["action"], 15 if o.get("playable") == "true" else 1) for o in options
        ]
        [target] = chance.choices(options, weights)
        selector = button(target["action"])
        if value := target.get("value"):
            selector += f'[data-value="{value}"]'
        was_covered = "reveal" in choices(page)["buttons"]
        first, *again = taps(page, selector, chance.uniform(0.05, 0.8), spot=INDEX)
        done.add(first)
        assert first == target["action"]
        assert again in ([], [first])
        assert not (again and first in ("play", "done", "chance", "pickup", "give_up", "start"))
        if was_covered and first != "reveal":
            assert page.locator("[data-hand]").count() == 0 or first in ELSEWHERE
    assert {"reveal", "card", "done"} <= done
