"""Whole games, played by tapping at 360×640."""

import pytest
from playwright.sync_api import expect

import mas
from e2e.browsing import run_python, wait_offline_ready, wait_ready
from e2e.hosts import serving
from e2e.player import (
    HURRY,
    SAME_LUCK,
    configure,
    next_step,
    open_game,
    play_to_end,
    record_of,
    tap,
)

LONG = pytest.mark.long
PRESETS = ["mas", pytest.param("mjolnarmatte", marks=LONG), pytest.param("skitgubbe", marks=LONG)]

# Every card that the DOM names, by attribute, id or label, at every change to it.
WATCH_FOR_CARDS = r"""() => {
  const ranks = { 10: "T", jack: "J", queen: "Q", king: "K", ace: "A" };
  window.sightings = new Set();
  const look = () => {
    const html = document.body.innerHTML;
    for (const [, code] of html.matchAll(/["-]([2-9TJQKA][CDHS])"/g)) sightings.add(code);
    for (const [, rank, suit] of html.matchAll(/(\w+) of (club|diamond|heart|spade)s/g))
      sightings.add((ranks[rank] ?? rank) + suit[0].toUpperCase());
  };
  window.takeSightings = () => {
    const since = [...sightings];
    sightings.clear();
    look();
    return { since, now: [...sightings], hands: document.querySelectorAll("[data-hand]").length };
  };
  new MutationObserver(look).observe(document.body, { subtree: true, childList: true, attributes: true });
}"""

KNOWLEDGE = """
from mas.engine.cards import write_cards
from __main__ import app
match = app.screen.playing or app.screen.match
hand = [] if match.due is None else list(map(str, match.game.view(match.due).hand))
{"public": write_cards(match.game.shown).split(), "hand": hand, "due": match.due}
"""


def loser_shown(page):
    return int(page.locator(".result").get_attribute("data-loser"))


@pytest.mark.parametrize("variant", PRESETS)
def test_a_game_against_bots_and_the_loser_deals_the_next(open_page, variant):
    # One of the games is played with the cards in flight.
    motion = "no-preference" if variant == "mas" else "reduce"
    page = open_page(init_script=HURRY + SAME_LUCK, reduced_motion=motion)
    page.tap(f'[data-action="variant"][data-value="{variant}"]')
    tap(page, "start")
    steps = set()
    play_to_end(page, on_step=steps.add)
    game = mas.Game.from_record(record_of(page))
    assert steps == {"turn", "result"}
    assert (game.rules.variant, game.loser) == (variant, loser_shown(page))
    assert page.locator(".tally strong").all_inner_texts()[game.loser] == "1"

    tap(page, "start")
    page.wait_for_selector(".table")
    assert record_of(page)["dealer"] == game.loser


@pytest.mark.parametrize(
    ("variant", "seats"),
    [
        ("mas", ["Anna", "Bo"]),
        pytest.param("mas", ["Anna", "Bo", "bot:casual", "Cia"], marks=LONG),
        pytest.param("mjolnarmatte", ["Anna", "Bo"], marks=LONG),
        pytest.param("skitgubbe", ["Anna", "bot:beginner", "Bo"], marks=LONG),
    ],
)
def test_passing_the_phone_leaks_nothing_and_takes_three_taps_a_turn(open_page, variant, seats):
    page = open_page(
        init_script=HURRY, reduced_motion="no-preference" if variant == "skitgubbe" else "reduce"
    )
    page.evaluate(WATCH_FOR_CARDS)
    open_game(page, mas.Game.new(variant, len(seats), seed=5).to_record(), seats)
    holder, held, covers = None, set(), 0

    def check(step):
        nonlocal holder, held, covers
        seen, known = page.evaluate("takeSightings()"), run_python(page, KNOWLEDGE)
        public = set(known["public"])
        if step == "turn":
            assert holder in (None, known["due"]), "a hand was shown without a cover"
            holder, held = known["due"], held | set(known["hand"])
        elif holder is not None:
            # Their last move may have drawn cards, which they are shown.
            held |= {str(card) for card in mas.Game.from_record(record_of(page)).view(holder).hand}
        assert set(seen["since"]) <= public | held
        if step == "cover":
            assert set(seen["now"]) <= public
            assert not set(
                page.eval_on_selector_all("[data-card]", "all => all.map(c => c.dataset.card)")
            ) & set(known["hand"])
            assert seen["hands"] == 0
            expect(page.locator(".cover h2")).to_contain_text(seats[known["due"]])
            holder, held, covers = None, set(), covers + 1

    taps = play_to_end(page, on_step=check)

    game = mas.Game.from_record({**(record := record_of(page)), "moves": []})
    turns = 0
    for move in record["moves"]:
        turns += not seats[game.turn].startswith("bot:") and "done" not in map(
            str, game.legal_moves()
        )
        game.play(move)
    assert game.loser == loser_shown(page)
    assert covers > turns / 3
    assert taps / turns <= 3


@LONG
def test_a_game_after_a_reload_with_the_server_gone(open_page, site):
    with serving(site) as server:
        page = open_page(server.url, init_script=HURRY + SAME_LUCK, reduced_motion="reduce")
        wait_offline_ready(page)
    page.context.set_offline(True)
    page.reload()
    wait_ready(page)
    configure(page, ["", "bot:beginner", "bot:casual", "bot:skilled", "bot:master"])
    tap(page, "start")
    assert next_step(page) == "turn"
    play_to_end(page)
    assert mas.Game.from_record(record_of(page)).loser == loser_shown(page)


def test_a_game_by_keyboard_alone_with_every_event_announced(open_page):
    page = open_page(init_script=HURRY + SAME_LUCK, reduced_motion="reduce", has_touch=False)
    page.evaluate(
        """() => {
          window.heard = [];
          new MutationObserver((changes) => {
            for (const change of changes) for (const line of change.addedNodes) heard.push(line.textContent);
          }).observe(document.querySelector("[role=log]"), { childList: true });
        }"""
    )

    def focused(attribute):
        return page.evaluate(f"document.activeElement.getAttribute('data-{attribute}')")

    for _ in range(12):
        if focused("action") != "start":
            page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    turns = 0
    while next_step(page) == "turn":
        turns += 1
        if focused("action") == "card" and turns % 7 == 0:
            page.keyboard.press("ArrowRight")
            while focused("playable") != "true":
                page.keyboard.press("ArrowRight")
        page.keyboard.press("Enter")
        if page.locator('[data-action="play"]:enabled').count():
            page.keyboard.press("Enter")

    events = run_python(
        page,
        """
        from mas.app.play import narration
        from mas.app import seats
        from mas.app.language import words
        from __main__ import app
        match = app.screen.match
        players = seats.cast(match.seats)
        [narration.sentence(event, players, words.cards_spoken) for event in match.game.history]
        """,
    )
    heard = iter(page.evaluate("heard"))
    assert all(sentence in heard for sentence in events)
    assert events[-1].endswith("became mas")
