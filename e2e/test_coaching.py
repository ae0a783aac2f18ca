"""Hints, the memory aid, the review and puzzles, on the page."""

import json

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

import mas
from e2e.browsing import axe_violations, run_python, wait_ready
from e2e.history import played, rows_of
from e2e.player import (
    HURRY,
    SAME_LUCK,
    configure,
    go_to,
    next_step,
    open_game,
    play_to_end,
    position,
    record_of,
    tap,
    tap_card,
)
from e2e.reviews import endless_record, open_review, played_record
from e2e.storage import put
from mas.app.puzzles.collection import puzzles
from mas.app.puzzles.referee import Referee, obvious_move, open_state
from mas.app.seats import Seat
from mas.app.slices import finish
from mas.tools.cli import main


@pytest.fixture
def page(open_page):
    return open_page(init_script=HURRY)


def cards_in(page, selector):
    script = "cards => cards.map((card) => card.dataset.card)"
    return set(page.locator(f"{selector} [data-card]").evaluate_all(script))


def on_screen(page, expression):
    return run_python(page, f"from __main__ import app\napp.screen.{expression}")


def make_move(page, move):
    assert next_step(page) == "turn"
    run_python(
        page, f"from __main__ import app\napp.screen.table.submit({int(move)})\napp.render()"
    )


def scrub_to(page, step):
    page.get_by_role("slider").fill(str(step))
    expect(page.locator(".review")).to_have_attribute("data-step", str(step))


def test_a_hint_selects_a_move_with_its_reason(page):
    open_game(page, position("AS 2C", "3C 4D"), ["", "bot:master"])
    next_step(page)
    assert not on_screen(page, "playing.assisted")
    page.evaluate("for (const _ of [1, 2]) document.querySelector('[data-action=hint]').click()")
    expect(page.locator(".hint")).to_contain_text("Märta can’t beat it, and must pick up.")
    expect(page.locator("#hand-AS")).to_have_attribute("aria-pressed", "true")
    assert on_screen(page, "playing.assisted")
    assert axe_violations(page) == []
    tap(page, "compared_moves")
    expect(page.locator(".compared-moves strong")).to_have_text(["0%", "100%"])
    assert axe_violations(page) == []
    tap(page, "back")
    expect(page.locator("dialog")).to_have_count(0)
    tap(page, "play")
    expect(page.locator(".hint")).to_have_count(0)


def test_compared_moves_name_no_card_once_the_cover_has_fallen(page):
    open_game(page, position("AS 2C", "3C 4D"), ["Al", "Bo"])
    next_step(page)
    tap(page, "reveal")
    next_step(page)
    tap(page, "hint")
    tap(page, "compared_moves")
    expect(page.locator(".named-card").last).to_be_visible()
    page.evaluate("dispatchEvent(new Event('pagehide'))")
    expect(page.locator(".cover")).to_be_attached()
    expect(page.locator(".named-card, [data-card]")).to_have_count(0)


def test_a_long_hint_fits_on_a_small_screen(open_page):
    page = open_page(locale="sv-SE", viewport=(568, 320))
    record = mas.Game.new("mas", 3, seed=0, dealer=2).to_record()
    open_game(page, record, ["", "bot:casual", "bot:casual"])
    run_python(
        page,
        """
        from mas.app.coaching.hints import Coached
        from mas.app.coaching.reasons import facts
        from mas.app.play.claims import Claim
        from mas.app.play.frames import Advice
        from mas.engine.moves import CHANCE, Move
        async def advice_on(_self, view):
            aces, move = Move.parse("AC AD AH"), int(view.legal_moves[0])
            reason = Claim(facts.KEEPS_HIGH, aces), Claim(facts.INVITES_LOW, other=aces)
            return Advice(move, (*reason, Claim(facts.AS_GOOD, other=CHANCE)), ((move, 9),) * 2)
        Coached.advice_on = advice_on
        """,
    )
    next_step(page)
    tap(page, "hint")
    expect(page.locator(".hint")).to_contain_text("ungefär lika bra")
    bottom = "(element) => element.getBoundingClientRect().bottom"
    assert max(page.locator(name).evaluate(bottom) for name in (".note", ".moves")) <= 320


def test_the_memory_aid_shows_the_viewer_s_cards_but_none_behind_the_cover(page):
    game = mas.Game.new("mas", 3, seed=1, dealer=2)
    turned = str(mas.Move(game.shown))
    own, *others = ({str(card) for card in game.view(seat).hand} for seat in range(3))
    open_game(page, game.to_record(), ["Al", "Bo", "Cy"], memory_aid=True)
    assert next_step(page) == "cover"
    tap(page, "memory")
    expect(page.locator("dialog")).to_contain_text("What everyone at the table has seen.")
    assert cards_in(page, "dialog .tile-rows") == set()
    assert len(cards_in(page, "dialog") - {turned}) == 51
    assert on_screen(page, "playing.assisted")
    tap(page, "back")
    expect(page.locator("dialog")).to_have_count(0)
    tap(page, "reveal")
    next_step(page)
    tap(page, "memory")
    expect(page.locator("dialog")).to_contain_text("if you remembered every card")
    assert cards_in(page, "dialog .tile-rows") == own
    assert cards_in(page, "dialog p.card-tiles") >= set().union(*others)
    assert axe_violations(page) == []


def test_the_memory_aid_is_there_with_open_hands_too(open_page):
    page = open_page(init_script=HURRY, viewport=(320, 568))
    game = mas.Game.new("mas", 3, seed=1, dealer=2)
    open_game(page, game.to_record(), ["Al", "Bo", "bot:casual"], memory_aid=True, open_hands=True)
    next_step(page)
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    tap(page, "memory")
    expect(page.locator("dialog .tile-rows [data-card]")).to_have_count(6)


def test_a_blunder_is_found_in_the_review_and_can_be_played_again(page):
    open_game(page, position("AS 2C", "3C 4D"), ["", "bot:master"])
    next_step(page)
    tap_card(page, "2C")
    expect(page.locator(".result [data-scored]")).to_be_visible()
    original = on_screen(page, "match.to_document()")
    page.get_by_role("button", name="Review").tap()
    expect(page.locator("[data-action=play_on]")).to_be_disabled()
    tap(page, "back")
    page.get_by_role("button", name="Review").tap()
    page.get_by_role("button", name="Threw away a forced win").tap()
    expect(page.locator(".comment")).to_contain_text("Proved")
    assert cards_in(page, ".review-hands") == {"AS", "2C", "3C", "4D"}
    expect(page.locator(".card.better")).to_have_attribute("data-card", "AS")
    assert axe_violations(page) == []
    assert cards_in(page, ".trick") == {"2C"}
    page.keyboard.press("ArrowRight")
    expect(page.locator(".slot.marked .card")).to_have_attribute("data-card", "3C")
    page.get_by_role("button", name="Previous move").tap()

    page.evaluate("for (const _ of [1, 2]) document.querySelector('[data-action=play_on]').click()")
    assert next_step(page) == "turn"
    assert record_of(page)["moves"] == []
    assert on_screen(page, "playing.to_document()")["kind"] == "continued"
    stored, unfinished = run_python(
        page,
        f"""
        from __main__ import app
        old = await app.saves.load({original["id"]!r})
        [old.to_document(), len(await app.saves.unfinished())]
        """,
    )
    assert (stored, unfinished) == (original, 1)


def test_a_mistake_is_tried_again_and_comes_back_days_later(page):
    open_game(page, position("AS 2C", "3C 4D"), ["", "bot:master"])
    next_step(page)
    tap_card(page, "2C")
    page.get_by_role("button", name="Review").tap()
    expect(page.locator("[data-analysed] .costly h2")).to_have_text("Your mistakes")
    tap(page, "retry")
    next_step(page)
    expect(page.locator(".note")).to_contain_text("Find the better move")
    tap_card(page, "2C")
    expect(page.locator("dialog h2")).to_have_text("Not that one")
    assert axe_violations(page) == []
    tap(page, "leave")
    expect(page.locator("[data-analysed]")).to_be_visible()
    tap(page, "back")
    expect(page.locator(".result")).to_be_visible()

    go_to(page, "puzzles")
    expect(page.locator(".own-puzzles")).to_have_count(0)
    run_python(page, "from mas.app.coaching import retry\nretry.COMES_BACK *= 0")
    go_to(page, "puzzles")
    tap(page, "own")
    next_step(page)
    tap_card(page, "AS")
    expect(page.locator("dialog h2")).to_have_text("That’s the move!")
    tap(page, "leave")
    expect(page.locator(".puzzles")).to_be_visible()
    expect(page.locator(".own-puzzles")).to_have_count(0)


def test_six_open_hands_fit_and_the_page_agrees_with_the_command(page):
    record = played_record("mas", 6, seed=2)
    game = mas.Game.from_record(record)
    open_review(page, record)
    step = next(step for step in range(len(game.moves)) if game.rewound(step).phase == "shed")
    scrub_to(page, step)
    assert len(cards_in(page, ".review-hands")) == 52
    spill = "(box) => box.scrollHeight - box.clientHeight + box.scrollWidth - box.clientWidth"
    assert [page.locator(name).evaluate(spill) for name in ("html", ".review-hands")] == [0, 0]

    expect(page.locator("[data-analysed]")).to_be_visible(timeout=120_000)
    done = CliRunner().invoke(main, ["review", "-"], json.dumps(record), env={"LANGUAGE": "en"})
    table, costly = done.output.split("The moves that cost most")
    figures = page.locator(".figure").all_text_contents()
    printed = table.splitlines()[2 + step].split()[1:7]
    assert [figure.removeprefix("Risk of becoming mas") for figure in figures] == printed
    scrub_to(page, len(game.moves))
    shown = page.locator(".costly .row").all_text_contents()
    lines = costly.strip().splitlines()
    assert len(shown) == len(lines) // 3 > 0
    for row, move, damage in zip(shown, lines[::3], lines[1::3], strict=True):
        assert row[1:].startswith(move.split()[0])  # after the avatar’s initial
        assert damage.strip().removesuffix(" (proved)") in row
    assert axe_violations(page) == []


def test_an_unfinished_game_of_2000_moves_can_be_scrubbed_while_it_is_analysed(page):
    open_review(page, endless_record(2000))
    expect(page.locator(".happened")).to_have_text("The game was not played to the end")
    for step in (1500, 3, 1999):
        scrub_to(page, step)
        expect(page.locator(".move-number")).to_have_text(f"{step + 1}/2000")


def test_a_puzzle_is_lost_retried_solved_and_remembered(page):
    page.get_by_role("button", name="Puzzles").tap()
    expect(page.locator(".puzzles")).to_contain_text(f"0 of {len(puzzles())} solved")
    assert axe_violations(page) == []
    page.locator(".puzzles > .primary").tap()
    puzzle = puzzles()[0]
    start = open_state(puzzle.game())
    next_step(page)
    assert cards_in(page, ".puzzle-seats") == set(puzzle.theirs.split())
    assert axe_violations(page) == []

    def play_on(choose):
        while next_step(page) == "turn":
            make_move(page, choose(open_state(mas.Game.from_record(record_of(page)))))

    make_move(page, obvious_move(start))
    expect(page.locator(".note")).to_contain_text("The win has slipped away")
    play_on(obvious_move)
    expect(page.locator("dialog h2")).to_have_text("Not this time")
    for hinted, title in ((True, "That is the way"), (False, "Solved!")):
        page.locator("dialog").get_by_role("button", name="Try again").tap()
        expect(page.locator("dialog")).to_have_count(0)
        if hinted:
            next_step(page)
            tap(page, "hint")
            expect(page.locator(".hint")).to_be_visible()
        play_on(lambda state: finish(Referee(start).best_move(state)))
        expect(page.locator("dialog h2")).to_have_text(title)

    page.reload()
    wait_ready(page)
    expect(page.get_by_role("button", name="Continue")).to_have_count(0)
    page.get_by_role("button", name="Puzzles").tap()
    expect(page.get_by_role("button", name="Puzzle 1, Solved!")).to_be_visible()
    expect(page.locator(".puzzles > .primary")).to_have_text("Puzzle 2")


def test_the_result_has_the_score_that_the_command_gives(page):
    match = played([Seat(), Seat(level="casual"), Seat(level="casual")], seed=3)
    put(page, **rows_of(match))
    go_to(page, f"result({match.id!r})")
    expect(page.locator(".skills[data-scored]")).to_contain_text(
        "Risk of becoming mas", timeout=60_000
    )
    done = CliRunner().invoke(main, ["review", "-", "--json"], json.dumps(match.game.to_record()))
    expect(page.locator(".dial b")).to_have_text(str(json.loads(done.output)["seats"][0]["skill"]))
    assert axe_violations(page) == []


@pytest.mark.long
def test_a_game_judged_as_it_goes_gets_the_score_that_the_command_gives(open_page):
    page = open_page(init_script=HURRY + SAME_LUCK)
    configure(page, ["", "bot:beginner"], tips=False)
    tap(page, "start")
    play_to_end(page)
    expect(page.locator(".skills[data-scored]")).to_be_visible(timeout=60_000)
    done = CliRunner().invoke(main, ["review", "-", "--json"], json.dumps(record_of(page)))
    expect(page.locator(".dial b")).to_have_text(str(json.loads(done.output)["seats"][0]["skill"]))


def test_a_newcomer_is_introduced_and_today_s_deal_shows_on_its_tile(page):
    tile = page.locator(".tile[data-value=daily]")
    expect(tile.locator(".tile-mark")).to_have_count(0)
    tile.tap()
    tap(page, "introduction")
    expect(page.locator("dialog").last).to_contain_text("The last one holding cards loses")
    assert axe_violations(page) == []
    page.get_by_role("button", name="Got it").tap()
    expect(page.locator("dialog")).to_have_count(1)
    tap(page, "accept")
    next_step(page)
    run_python(page, "from __main__ import app\napp.act('give_up', 0)")
    expect(page.locator(".yardstick[data-played]")).to_contain_text("Skill", timeout=120_000)
    tap(page, "back")
    expect(tile).to_contain_text("Played, 1 day in a row")
    assert axe_violations(page) == []
    tile.tap()
    expect(page.locator(".daily-date")).to_be_visible()
    expect(page.locator(".introduction-offer")).to_have_count(0)


def test_a_puzzle_s_note_follows_the_language(page):
    go_to(page, "puzzle(0)")
    expect(page.locator(".note")).to_contain_text("Get rid of your cards first")
    configure(page, language="sv")
    expect(page.locator(".note")).to_contain_text("Bli av med dina kort först")
