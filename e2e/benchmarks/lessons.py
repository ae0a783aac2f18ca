"""How long the first course takes: `uv run python -m e2e.benchmarks.lessons`.

Words, taps and the table's pauses are counted on the page, so the machine's speed plays no part.
"""

from playwright.sync_api import sync_playwright

from e2e import chromium
from e2e.browsing import PHONE, run_python, wait_ready
from e2e.finger import PATIENCE
from e2e.hosts import serving
from e2e.player import HURRY
from e2e.pupil import take_lesson
from mas.app.teaching.lessons import FIRST_COURSE
from mas.tools.site.assemble import build_site

READING_SPEEDS = (150, 200, 250)  # words a minute
SECONDS_A_TAP = 1.0
SECONDS_A_DECISION = 2.0

_COUNT_PAUSES = """
from page.table.show import Show

async def counted(show, seconds, pause=Show.pause):
    Show.paused += seconds
    await pause(show, seconds)

Show.paused, Show.pause = 0, counted
"""


def count(page):
    """The words read, the taps made and the seconds watched, from the offer to the last lesson."""
    run_python(page, _COUNT_PAUSES)
    texts, taps = [], 0

    def read(*selectors):
        texts.extend(page.locator(selector).text_content() for selector in selectors)

    page.click(".offer [data-value=lessons]")
    read(".lessons-goal", ".lessons > .primary")
    for lesson in FIRST_COURSE.lessons:
        page.click(".lessons > .primary, #lesson-onward")
        taps += 1 + take_lesson(page, lesson, lambda _step: read(".lesson-note p", ".asking"))
        read(".lesson-note h2")
    paused = run_python(page, "from page.table.show import Show\nShow.paused")
    return len(" ".join(texts).split()), taps, paused


def main():
    decisions = sum(len(lesson.steps) for lesson in FIRST_COURSE.lessons)
    with serving(build_site()) as server, sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        for locale in ("en-GB", "sv-SE"):
            context = browser.new_context(**PHONE | {"locale": locale}, reduced_motion="reduce")
            context.add_init_script(HURRY + PATIENCE)
            page = context.new_page()
            page.goto(server.url)
            wait_ready(page)
            words, taps, paused = count(page)
            context.close()
            print(f"{locale}: {words} words, {decisions} moves, {taps} taps, {paused:.0f} s shown")
            doing = paused + taps * SECONDS_A_TAP + decisions * SECONDS_A_DECISION
            for speed in READING_SPEEDS:
                minutes, seconds = divmod(round(doing + 60 * words / speed), 60)
                print(f"  {minutes}:{seconds:02} at {speed} words a minute")


if __name__ == "__main__":
    main()
