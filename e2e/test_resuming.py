"""A game survives reloads and kills, and no move that was shown is lost."""

import json
import os
import random
import signal
from contextlib import suppress

import pytest
from playwright.sync_api import Error

import mas
from e2e import chromium
from e2e.browsing import PHONE, run_python, wait_ready, wait_until
from e2e.finger import PATIENCE
from e2e.player import HURRY, next_step, open_game, position, record_of, take_turn, tap
from e2e.storage import reload, stored


def hand_of(page):
    cards = page.locator("[data-hand] [data-card]")
    return sorted(cards.evaluate_all("(cards) => cards.map((card) => card.dataset.card)"))


def play_with_reloads(page, *, covered):
    """Reload after every move of a person, until the game ends. Returns how often."""
    chance, reloads = random.Random(1), 0
    step = next_step(page)
    while True:
        if step == "cover":
            tap(page, "reveal")
            assert next_step(page) == "turn"
        take_turn(page, chance)
        if (step := next_step(page)) == "result":
            return reloads
        before = record_of(page), hand_of(page)
        reload(page)
        reloads += 1
        if covered:
            assert next_step(page) == "cover"
            assert hand_of(page) == []
            if step == "turn":
                tap(page, "reveal")
        assert next_step(page) == step
        assert (record_of(page), hand_of(page)) == before


def test_a_short_game_between_people_is_reloaded_after_each_move(open_page):
    page = open_page(init_script=HURRY)
    open_game(page, position("5S 2C", "6S 9D", moves=["5S"]), ["Åsa", "Bo"])
    assert play_with_reloads(page, covered=True) >= 1
    assert len(stored(page, "results")) == 1
    reload(page)
    assert sorted(page.locator(".tally strong").all_inner_texts()) == ["0", "1"]
    assert stored(page, "games") == {}


@pytest.mark.long
@pytest.mark.parametrize("seats", [["Åsa", "Bo"], ["", "bot:casual", "bot:casual"]])
def test_a_whole_game_is_reloaded_after_each_move(open_page, seats):
    page = open_page(init_script=HURRY)
    open_game(page, mas.Game.new("mas", len(seats), seed=3).to_record(), seats)
    reloads = play_with_reloads(page, covered=len(seats) == 2)
    print(f"{reloads} reloads")
    assert reloads > 15
    assert len(stored(page, "results")) == 1


# Plays on by itself, so that a kill can fall at any moment.
_AUTOPLAY = """setInterval(() => {
  const choices = [
    "dialog [data-action=open][data-value^=table]", "[data-action=start]",
    "[data-action=play]:enabled", "[data-hand] [data-playable=true]", ".moves button:enabled",
  ];
  choices.map((selector) => document.querySelector(selector)).find(Boolean)?.click();
}, 20)"""

_REPORT_WHAT_IS_SHOWN = """
import js, json
from __main__ import app
from page.table.show import Show

async def play(self, *arguments, original=Show.play):
    match = app.screen.playing
    js.console.log("shown " + json.dumps([match.id, match.game.to_record()["moves"]]))
    js.window.shows = getattr(js.window, "shows", 0) + 1
    await original(self, *arguments)

Show.play = play
"""


@pytest.mark.long
def test_fifty_kills_lose_no_move_that_was_shown(playwright, site_url, tmp_path):
    chance, shown = random.Random(1), {}

    def note(message):
        if message.text.startswith("shown "):
            game_id, moves = json.loads(message.text.removeprefix("shown "))
            shown[game_id] = moves

    for _kill in range(50 + 1):  # the last round checks the fiftieth
        context = playwright.chromium.launch_persistent_context(
            tmp_path,
            executable_path=chromium.executable(playwright),
            args=chromium.ARGUMENTS,
            **PHONE,
        )
        context.add_init_script(HURRY + PATIENCE)
        page = context.new_page()
        page.on("console", note)

        # Look before the app starts: its bots would make a lost move again.
        unfinished = {}
        if shown:
            page.goto(site_url + "sw.js")
            unfinished, finished = stored(page, "games"), stored(page, "finished")
            assert stored(page, "results").keys() == finished.keys()
            for game_id, moves in shown.items():
                kept = json.loads((unfinished | finished)[game_id])["record"]["moves"]
                assert kept[: len(moves)] == moves

        page.goto(site_url)
        wait_ready(page)
        for game_id in unfinished:
            assert page.locator(f'.table, .result, [data-save="{game_id}"]').count() == 1
        run_python(page, _REPORT_WHAT_IS_SHOWN)
        page.evaluate(_AUTOPLAY)

        processes = context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
        [browser] = [each["id"] for each in processes["processInfo"] if each["type"] == "browser"]
        assert os.getpgid(browser) == browser
        # By moves and then by time, so that a busy machine covers as much play as an idle one.
        wait_until(page, f"(window.shows ?? 0) >= {chance.randint(1, 8)}")
        page.wait_for_timeout(chance.uniform(0, 300))
        os.killpg(browser, signal.SIGKILL)
        with suppress(Error):
            context.close()

    moves = sum(map(len, shown.values()))
    print(f"{moves} moves shown in {len(shown)} games")
    assert moves > 100
