"""Geometry and accessibility, on every size of screen and hand."""

import itertools
import random

import pytest

import mas
from e2e.browsing import axe_violations, run_python
from e2e.player import HURRY, configure, go_to, next_step, open_game, tap, tap_card
from e2e.reviews import open_review, played_record
from tests.games import position, stacked

PHONES = [(360, 380), (320, 568), (360, 640), (390, 844), (568, 320), (844, 390)]
SCREENS = [*PHONES, (768, 1024), (1366, 700)]
DECK = [rank + suit for suit in "CDHS" for rank in "23456789TJQKA"]
NAMES = ["Anna", "W" * 200, "שלום עולם", "🐴🐴🐴", "<img src=x onerror=alert(1)>", "Bo"]

TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"

CUT_OFF = """() => [...document.querySelectorAll("button:not(.card), .sheet-body, .prompt, .cover h2")]
  .filter((part) => part.scrollWidth > part.clientWidth + 1 || part.getBoundingClientRect().right > innerWidth)
  .map((part) => part.innerText)"""

FAULTS = """() => {
  const faults = [], box = (element) => element.getBoundingClientRect();
  const all = (selector) => [...document.querySelectorAll(selector)];
  const name = (element) => element.id || element.dataset.action || element.className;
  for (const animation of document.getAnimations()) animation.finish();
  const page = document.documentElement;
  if (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth) faults.push("it scrolls");

  for (const card of all("[data-hand] [data-card]")) {
    const { x, y, width, height } = box(card);
    // Hit testing snaps to whole pixels, and the corners are rounded.
    const points = [[1, 20], [22.9, 20], [12, 4], [12, 38.9], [width - 2, height / 2], [width / 2, height - 5]];
    if (points.some(([dx, dy]) => document.elementFromPoint(x + dx, y + dy) !== card))
      faults.push(`${name(card)} is covered`);
  }
  for (const button of all("#app button:not(.card)").filter((button) => button.offsetParent))
    if (Math.min(box(button).width, box(button).height) < 43.9) faults.push(`${name(button)} is small`);

  const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const holder = texts.currentNode.parentElement, size = parseFloat(getComputedStyle(holder).fontSize);
    if (texts.currentNode.data.trim() && !holder.closest(".unseen") && box(holder).width && size < 14)
      faults.push(`"${texts.currentNode.data}" is ${size} px`);
  }

  const parts = all(".tools-start, .tools-end, .heap, .seat, .play-cards, .note, .prompt p:not(:empty),"
    + ".prompt button, .hand, .own-pile, .cover, .actions button")
    .filter((part) => box(part).width && box(part).height && getComputedStyle(part.parentElement).clipPath === "none");
  for (const [at, one] of parts.entries()) {
    const a = box(one);
    if (a.left < -0.5 || a.top < -0.5 || a.right > innerWidth + 0.5 || a.bottom > innerHeight + 0.5)
      faults.push(`${name(one)} is off the screen`);
    for (const other of parts.slice(at + 1)) {
      const b = box(other);
      if (Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1)
        faults.push(`${name(one)} overlaps ${name(other)}`);
    }
  }
  return faults;
}"""


def faults_by_screen(page, screens=SCREENS):
    found = {}
    for width, height in screens:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate(TWO_FRAMES)
        found[width, height] = page.evaluate(FAULTS)
    return {screen: faults for screen, faults in found.items() if faults}


def holding(size, seats):
    cards = random.Random(size).sample(DECK, 52)
    others = (" ".join(cards[size + seat :: seats - 1]) for seat in range(seats - 1))
    return position(" ".join(cards[:size]), *others)


def test_every_card_of_any_hand_can_be_read_and_tapped(open_page):
    page = open_page(init_script=HURRY, locale="sv-SE", reduced_motion="reduce")
    for size, seats in [(1, 2), (6, 3), (13, 4), (46, 6)]:
        open_game(page, holding(size, seats), ["", *["bot:casual"] * (seats - 1)], tips=False)
        next_step(page)
        assert page.locator("[data-hand] [data-card]").count() == size
        assert faults_by_screen(page) == {}, size


def test_nothing_overlaps_on_a_crowded_table(open_page):
    page = open_page(init_script=HURRY, locale="sv-SE", reduced_motion="reduce")
    plays = ["2C 3C 4C 5C 6C", "7C 8C 9C TC", "QC KC", "2H 3H 4H 5H", "7H 8H"]
    hands = [f"{play} {rank}D" for play, rank in zip(plays, "23456", strict=True)]
    open_game(
        page, position(*hands, "TH JH QH 2S 9D", moves=plays), NAMES, tips=False, memory_aid=True
    )
    assert next_step(page) == "cover"
    assert faults_by_screen(page) == {}
    tap(page, "reveal")
    next_step(page)
    tap_card(page, "JH")
    assert faults_by_screen(page) == {}

    tie_with_reserve = stacked(
        "9C 2H 8D 3H 4S 5H " + " ".join(DECK[:7] + DECK[8:13]) + " 9H", reserve=12, moves=["9C"]
    )
    open_game(page, tie_with_reserve.to_record(), ["", "bot:casual"])
    next_step(page)
    assert page.locator(".heap").count() == 3
    assert faults_by_screen(page) == {}


def test_large_print_enlarges_indices_names_and_prompts_and_still_fits(open_page):
    page = open_page(init_script=HURRY, locale="sv-SE", reduced_motion="reduce")
    sizes = """() => ["[data-hand] .card-index", ".seat .name", ".asking", ".last-move"]
      .map((part) => parseFloat(getComputedStyle(document.querySelector(part)).fontSize))"""
    for record in (holding(30, 4), holding(5, 2), stacked("9C").to_record()):
        page.set_viewport_size({"width": 360, "height": 640})
        seats = ["Anna-Karin", *["bot:casual"] * (mas.Game.from_record(record).players - 1)]
        open_game(page, record, seats, tips=False, large_print=False)
        next_step(page)
        normal = page.evaluate(sizes)
        configure(page, large_print=True)
        assert faults_by_screen(page, [(360, 380), (844, 390), (390, 844), (360, 640)]) == {}
        ratios = [large / size for large, size in zip(page.evaluate(sizes), normal, strict=True)]
        assert min(ratios) > 1.399, ratios

    go_to(page, "home")
    tap(page, "toggle")
    assert page.evaluate("document.documentElement.dataset.print") == "normal"


def test_a_remark_never_covers_the_prompt(open_page):
    page = open_page(reduced_motion="reduce")
    open_game(page, holding(5, 3), ["", "bot:casual", "bot:olle"], tips=False)
    next_step(page)
    run_python(
        page,
        """
        from __main__ import app
        from mas.app.play.banter import Remark
        app.screen.table.view.show.remark = Remark(1, "My hands are too small!")
        app.render()
        """,
    )
    overlaps = """() => {
      const [a, b] = [".remark", ".asking"].map((part) => document.querySelector(part).getBoundingClientRect());
      return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    }"""
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate(TWO_FRAMES)
        assert not page.evaluate(overlaps), (width, height)


def test_a_play_lies_by_its_player_whose_name_is_whole(open_page):
    page = open_page(init_script=HURRY, reduced_motion="reduce")
    names = ["Anna-Karin", "Anna-Lena", "Kristoffer", "Bo"]
    record = position("2C 9D", "3C 8D", "4C 7D", "5C 6D", moves=["3C", "4C", "5C"])
    record["position"]["lead"] = 1
    open_game(page, record, names, open_hands=True, tips=False)
    next_step(page)
    nearest = """() => [...document.querySelectorAll(".trick [data-card]")].map((card) => {
      const middle = (part) => (({ x, y, width, height }) => [x + width / 2, y + height / 2])(part.getBoundingClientRect());
      const away = (seat) => Math.hypot(...middle(seat).map((at, axis) => at - middle(card)[axis]));
      const name = [...document.querySelectorAll(".seat")].sort((a, b) => away(a) - away(b))[0].querySelector(".name");
      return [card.dataset.card, name.textContent, name.scrollHeight <= name.clientHeight + 1 && name.scrollWidth <= name.clientWidth].join();
    })"""
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate(TWO_FRAMES)
        wanted = ["3C,Anna-Lena,true", "4C,Kristoffer,true", "5C,Bo,true"]
        assert page.evaluate(nearest) == wanted, (width, height)


def test_long_names_break_only_between_words_and_words_cover_nothing(open_page):
    page = open_page(init_script=HURRY, locale="sv-SE", reduced_motion="reduce")
    names = ["Anna-Karin", "Christoffer", "Margareta", "Maximilian", "Alexandra", "Mormor Ingegerd"]
    record = holding(20, 6)
    record["position"]["lead"] = 5
    record["moves"] = [record["position"]["hands"][5].split()[0]]
    open_game(page, record, names, open_hands=True)
    page.wait_for_selector(".tip")
    broken = r"""() => [...document.querySelectorAll(".seat .name")].flatMap(({ firstChild: text }) =>
      [...text.data.matchAll(/\w+/g)].filter((word) => {
        const range = new Range();
        range.setStart(text, word.index), range.setEnd(text, word.index + word[0].length);
        return new Set([...range.getClientRects()].map(({ top }) => top)).size > 1;
      }).map(String))"""
    for screen in SCREENS:
        assert faults_by_screen(page, [screen]) == {}
        assert page.evaluate(broken) == [], screen

    covered = """() => [...document.querySelectorAll(".seat")].flatMap((seat, at) => {
      seat.insertAdjacentHTML("beforeend", "<span class=remark>Så ska en slipsten dras.</span>");
      const a = seat.lastChild.getBoundingClientRect();
      seat.lastChild.remove();
      return [...document.querySelectorAll(".last-move, .asking, .note")].filter((part) => {
        const b = part.getBoundingClientRect();
        return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      }).map((part) => `${at} covers ${part.className}`);
    })"""
    for width, height in SCREENS[1:]:  # in split screen a remark has nowhere else to go
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate(TWO_FRAMES)
        assert page.evaluate(covered) == [], (width, height)

    room_above_hand = """() => {
      document.querySelector(".last-move").textContent = "Margareta gjorde avstick och drog ur reserven, ".repeat(2);
      return document.querySelector(".hand").getBoundingClientRect().top
        - document.querySelector(".asking").getBoundingClientRect().bottom;
    }"""
    for width, height in [(568, 320), (320, 568), (360, 640)]:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate(TWO_FRAMES)
        assert page.evaluate(room_above_hand) > 5, (width, height)

    page.wait_for_selector(".ring")
    configure(page, large_print=True)
    page.wait_for_selector(".lined")  # a ring has no room for large names


@pytest.mark.long
def test_large_print_enlarges_every_text_on_every_screen(open_page):
    page = open_page(init_script=HURRY, locale="sv-SE", reduced_motion="reduce")
    # Left out: letters and marks that are parts of a picture, and the hand, which is tested above.
    sizes = """() => [...document.querySelectorAll(":is(main, dialog) *")]
      .filter((part) => [...part.childNodes].some((node) => node.data?.trim() && node.nodeType === 3))
      .filter((part) => !part.closest(".unseen, .avatar, .dealer, .flaw, .phone-scene, .table .card"))
      .map((part) => [`${part.tagName}.${part.className} ${part.textContent}`, parseFloat(getComputedStyle(part).fontSize)])"""
    for screen in itertools.chain(each_screen(page), each_other_screen(page)):
        normal = dict(page.evaluate(sizes))
        configure(page, large_print=True)
        page.evaluate(TWO_FRAMES)
        large = dict(page.evaluate(sizes))
        ratios = {text: large[text] / normal[text] for text in large.keys() & normal.keys()}
        assert len(ratios) > 3
        assert {text: ratio for text, ratio in ratios.items() if ratio < 1.399} == {}, screen
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, screen
        assert page.evaluate(CUT_OFF) == [], screen
        configure(page, large_print=False)
        page.evaluate(TWO_FRAMES)


def test_text_at_200_percent_scrolls_down_only_and_cuts_off_no_button(open_page):
    page = open_page(init_script=HURRY, locale="sv-SE", reduced_motion="reduce")
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    for screen in each_screen(page):
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, screen
        assert page.evaluate(CUT_OFF) == [], screen


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_no_screen_has_an_accessibility_violation(open_page, theme):
    page = open_page(init_script=HURRY, color_scheme=theme, reduced_motion="reduce")
    found = {screen: axe_violations(page) for screen in each_screen(page)}
    assert {screen: faults for screen, faults in found.items() if faults} == {}


def each_screen(page):
    """Visit the screens that a game passes through, yielding a name at each."""

    def dialog(name, call=""):
        go_to(page, name + call)
        yield name
        page.keyboard.press("Escape")
        page.wait_for_selector("dialog", state="detached")

    configure(page, ["Anna", "bot:master", "Bo"])
    yield "home"
    for name in ("players", "house_rules(None)", "settings"):
        yield from dialog(name)
    go_to(page, "ladder")
    yield "ladder"
    open_game(
        page, mas.Game.new("mas", 3, dealer=2, seed=1).to_record(), ["Anna", "bot:master", "Bo"]
    )
    next_step(page)
    yield "cover"
    tap(page, "reveal")
    next_step(page)
    yield "collecting"
    yield from dialog("pile")
    record = position("2C 5D 9S", "3C 4D KS", moves=["2C", "3C", "4D"])
    open_game(page, record, ["Anna", "Bo"], open_hands=True, confirm_moves=True)
    next_step(page)
    tap_card(page, "5D")
    yield "shedding"
    for name in ("menu", "last_trick", "open_hands"):
        yield from dialog(name)
    run_python(page, "from __main__ import app\napp.act('give_up', 1)")
    page.wait_for_selector(".result")
    yield "result"


def each_other_screen(page):
    """From the result, the screens round the game."""
    page.wait_for_selector("[data-scored]")
    dialogs = ["share(app.screen.match.id)", "rules(None)", "daily(None)", "data", "install"]
    for route in [*dialogs, "about"]:
        go_to(page, route)
        yield route
        tap(page, "back")
    for route in ("lessons", "puzzles", "statistics(None)", "join(None)"):
        go_to(page, route)
        yield route
    for route in ("lesson('matching')", "puzzle(40)"):
        go_to(page, route)
        next_step(page)
        yield route
    open_review(page, played_record("mas", 3, seed=2))
    page.wait_for_selector("[data-analysed]")
    yield "review"
    tap(page, "next_mistake")
    yield "mistake"
