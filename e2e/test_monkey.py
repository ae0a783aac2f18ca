"""Random taps, through whole games and whatever else they open. Any error fails the test."""

import random

import pytest

import mas
from e2e.finger import press
from e2e.player import HURRY, open_game
from e2e.storage import stored

# Where a monkey may tap: any button that shows, and now and then just anywhere.
TARGETS = """() => {
  const layer = [...document.querySelectorAll("dialog")].at(-1) ?? document.querySelector("#app");
  return {
    screen: layer.tagName === "DIALOG" ? "dialog" : layer.firstElementChild.classList[0],
    state: layer.querySelector("[data-state]")?.dataset.state,
    buttons: [...layer.querySelectorAll("button:enabled")].map((button) => {
      const box = button.getBoundingClientRect();
      return { ...button.dataset, x: box.x + 12, y: box.y + 22 };
    }).filter(({ y }) => y > 0 && y < innerHeight),
  };
}"""
FORWARD = {"play": 400, "reveal": 40, "done": 40, "widen": 400, "back": 30, "pickup": 6}
# These end the game early, or leave the page for the browser's own dialogs.
NEVER = {"give_up", "abandon", "share", "download"}


def weight(button):
    if button.get("action") in NEVER or button.get("value") in ("data", "install"):
        return 0
    if button.get("playable") == "true":  # low cards mostly, or the game would hardly end
        return 200 / (1 + "23456789TJQKA".index(button["card"][0])) ** 2 + 2
    return FORWARD.get(button.get("action"), 1)


@pytest.mark.long
@pytest.mark.parametrize(
    ("seed", "variant", "seats"),
    [
        (1, "mas", ["Anna", "bot:casual", "Bo"]),
        (2, "mjolnarmatte", ["", "bot:beginner", "bot:casual"]),
        *((seed, "mas", ["Anna", "bot:master", "Bo"][: 2 + seed % 2]) for seed in range(3, 9)),
    ],
)
def test_a_monkey_gets_through_a_whole_game(open_page, problems, seed, variant, seats):
    page, chance = open_page(init_script=HURRY), random.Random(seed)
    open_game(page, mas.Game.new(variant, len(seats), seed=seed).to_record(), seats)
    for _ in range(10_000):
        seen = page.evaluate(TARGETS)
        if seen["screen"] == "result":
            return
        assert problems.unexpected() == []
        if seen["screen"] == "home":
            resuming = ("table:", "unfinished")
            seen["buttons"] = [
                b for b in seen["buttons"] if b.get("value", "").startswith(resuming)
            ]
            if not seen["buttons"]:  # it left while the last moves were being shown
                assert len(stored(page, "results")) == 1, "The game is lost"
                return
        weights = [weight(button) for button in seen["buttons"]]
        if seen.get("state") == "busy" and chance.random() < 0.9:
            page.wait_for_timeout(20)
        elif seen["screen"] == "table" and chance.random() < 0.05:
            press(page, chance.uniform(0, 360), chance.uniform(50, 640))
        else:
            target = chance.choices(seen["buttons"], weights)[0]
            press(page, target["x"], target["y"])
    pytest.fail("Stuck at: " + page.locator("body").inner_text())
