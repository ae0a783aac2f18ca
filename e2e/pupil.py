"""Takes the lessons on the page, by tapping."""

from e2e.browsing import wait_until
from e2e.player import choices, tap, tap_card

_STEP = "!!document.querySelector('[data-state=turn] #lesson-words-{}')"


def wait_for_step(page, number):
    wait_until(page, _STEP.format(number))


def wait_for_closing(page):
    wait_until(page, "!!document.querySelector('#lesson-onward')")


def make_move(page, move):
    """A run is tapped at its two ends. Returns the number of taps."""
    if move in ("chance", "pickup"):
        tap(page, move)
        return 1
    cards = move.split()
    ends = list(dict.fromkeys([cards[0], cards[-1]]))
    for card in ends:
        tap_card(page, card)
    if "play" not in choices(page)["buttons"]:
        return len(ends)
    tap(page, "play")
    return len(ends) + 1


def take_lesson(page, lesson, on_words=lambda step: None):
    """From a lesson's start to its closing words, for which `on_words` gets None."""
    taps = 0
    for number, step in enumerate(lesson.steps):
        wait_for_step(page, number)
        on_words(step)
        taps += make_move(page, step.move)
    wait_for_closing(page)
    on_words(None)
    return taps
