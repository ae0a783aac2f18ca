"""The offer on a first visit, the lessons, the tips and the rules."""

import pytest
from playwright.sync_api import expect

from e2e.browsing import axe_violations, run_python, wait_until
from e2e.player import HURRY, configure, next_step, open_game, position, tap, tap_card
from e2e.pupil import make_move, take_lesson, wait_for_closing, wait_for_step
from mas.app.teaching.lessons import COURSES, FIRST_COURSE

SMALL = (320, 568)
NO_PYTHON = "WebAssembly.instantiate = () => new Promise(() => {})"
FITS = """() => {
  const { scrollWidth, scrollHeight } = document.documentElement;
  return scrollWidth <= innerWidth && scrollHeight <= innerHeight;
}"""


def teaching_modules(page):
    return run_python(page, "import sys\n[name for name in sys.modules if '.teaching.' in name]")


def stored(page, name):
    source = "from mas.app.storage import progress\nfrom __main__ import app\n"
    source += "async with app.saves._writing: pass\n"  # after the writes that are under way
    return run_python(page, source + f"sorted(await progress.done(app.saves, {name!r}))")


@pytest.mark.parametrize(
    ("locale", "words"), [("en-GB", "higher than J"), ("sv-SE", "högre än Kn")]
)
def test_the_lessons_from_the_offer_to_a_first_game(open_page, locale, words):
    page = open_page(init_script=HURRY, locale=locale, viewport=SMALL, reduced_motion="reduce")
    assert page.evaluate(FITS)
    assert teaching_modules(page) == []
    page.click(".offer [data-value=lessons]")
    page.click(".lessons > .primary")

    wait_for_step(page, 0)
    tap_card(page, "4S")
    expect(page.locator(".prompt.refusal")).to_contain_text(words)

    def check(step):
        assert page.evaluate(FITS), step
        assert "{" not in page.inner_text("main")

    for lesson in FIRST_COURSE.lessons:
        take_lesson(page, lesson, check)
        page.click("#lesson-onward")

    expect(page.locator(".tip")).to_be_visible()
    assert page.evaluate(FITS)
    assert stored(page, "lessons") == sorted(lesson.name for lesson in FIRST_COURSE.lessons)
    tables = "from __main__ import app\n[len(await app.saves.store.items(t)) for t in {}]"
    assert run_python(page, tables.format(("games", "results"))) == [1, 0]


@pytest.mark.parametrize("course", COURSES[1:], ids=lambda course: course.title)
def test_a_later_course_leads_on_to_a_game(open_page, course):
    page = open_page(init_script=HURRY, locale="sv-SE", viewport=SMALL, reduced_motion="reduce")
    page.click(".tile[data-value=lessons]")
    page.click(f'[data-value="lesson:{course.lessons[0].name}"]')

    def check(step):
        assert page.evaluate(FITS), step

    for lesson in course.lessons:
        take_lesson(page, lesson, check)
        page.click("#lesson-onward")
    expect(page.locator(".lesson-note")).to_have_count(0)
    assert stored(page, "lessons") == sorted(lesson.name for lesson in course.lessons)


def test_the_rule_book_s_tabs_stay_in_sight_on_a_low_screen(open_page):
    page = open_page(viewport=(568, 320))
    page.get_by_role("button", name="Rules", exact=True).tap()
    for scrolled in (0, 900):
        page.locator(".sheet-body").evaluate(f"(body) => body.scrollTop = {scrolled}")
        expect(page.locator(".rules-parts")).to_be_in_viewport(ratio=0.95)


def test_progress_is_kept_and_the_screens_are_accessible(open_page):
    page = open_page(init_script=HURRY, color_scheme="dark", reduced_motion="reduce")
    assert axe_violations(page) == []
    configure(page, play_forced=True, confirm_moves=True)
    page.click(".tile[data-value=lessons]")
    page.click('[data-value="lesson:matching"]')
    wait_for_step(page, 0)  # its only move is left to the pupil
    assert axe_violations(page) == []
    tap(page, "back")

    page.click('[data-value="lesson:tricks"]')
    wait_for_step(page, 0)
    make_move(page, "KS")
    wait_for_step(page, 1)
    page.keyboard.press("c")
    tap(page, "play")
    wait_for_closing(page)
    expect(page.locator("#lesson-onward")).to_be_focused()
    assert stored(page, "lessons") == ["tricks"]

    tap(page, "back")
    expect(page.locator(".lesson-number.done")).to_have_count(1)
    expect(page.locator(".lessons > .primary")).to_have_attribute("data-value", "lesson:matching")
    assert axe_violations(page) == []
    tap(page, "back")
    expect(page.locator(".home")).to_be_visible()
    expect(page.locator(".offer")).to_have_count(0)


def test_the_offer_is_painted_before_python_for_newcomers_only(open_page):
    newcomer = open_page(ready=False, service_workers="block", init_script=NO_PYTHON)
    expect(newcomer.locator(".first-visit .offer")).to_be_visible()
    newcomer.evaluate("localStorage.setItem('mas:look', JSON.stringify({ theme: 'auto' }))")
    newcomer.reload()
    expect(newcomer.locator("[data-action=start]")).to_be_visible()
    expect(newcomer.locator(".first-visit .offer")).to_be_hidden()


def test_a_tip_comes_once_and_never_on_the_cover(open_page):
    page = open_page(init_script=HURRY)
    record = position("5H 6H 9C", "2C 3D 8D")
    open_game(page, record, ["Ann", "bot:casual"], tips=False)
    next_step(page)
    assert teaching_modules(page) == []

    for name in ("shed", "run"):
        open_game(page, record, ["Ann", "bot:casual"], tips=True)
        expect(page.locator(".tip")).to_have_attribute("data-tip", name)
    assert stored(page, "tips") == ["run", "shed"]

    open_game(page, {**record, "moves": ["9C"]}, ["Ann", "Bo"])
    assert next_step(page) == "cover"
    expect(page.locator(".tip")).to_have_count(0)
    tap(page, "reveal")
    expect(page.locator(".tip")).to_have_attribute("data-tip", "beat")
    tap(page, "pickup")
    wait_until(page, "!!document.querySelector('[data-state=cover]')")
    expect(page.locator(".tip")).to_have_count(0)


def test_declining_the_offer_and_reading_the_rules_in_force(open_page):
    page = open_page(viewport=SMALL, reduced_motion="reduce")
    tap(page, "decline_lessons")
    expect(page.locator(".offer")).to_have_count(0)
    page.click(".tile[data-value=lessons]")
    page.click(".lessons [data-action=back]")
    expect(page.locator(".home")).to_be_visible()
    expect(page.locator(".offer")).to_have_count(0)

    dialog = page.locator("dialog").last
    page.click("[data-value=rules]")
    expect(dialog).to_contain_text("Matching (motlägg)")
    expect(dialog.locator(".badge")).to_have_count(0)
    assert dialog.locator(".card").count() > 0
    assert dialog.locator("[data-card]").count() == 0
    for part in ("shed", "table"):
        dialog.locator(f"[data-value={part}]").click()
        assert axe_violations(page) == []
    expect(dialog).to_contain_text("What bots can see")
    tap(page, "back")

    page.click("[data-value=settings]")
    page.click("[data-value=about]")
    expect(dialog).to_contain_text("Adrian Kennard")
    assert axe_violations(page) == []

    record = position("5H 9C", "2C 3D", variant="mjolnarmatte", pickup="bottom")
    open_game(page, record, ["Ann", "bot:casual"])
    tap(page, "menu")
    page.click("[data-action=rules]")
    expect(dialog).to_contain_text("Rules of Mjölnarmatte")
    dialog.locator("[data-value=shed]").click()
    changed = dialog.locator(".topic:has(.badge)")
    expect(changed).to_contain_text("You take the bottom card into your hand.")
