"""Plays on the page as a person would: by what it shows, and by tapping."""

import random

from e2e.browsing import run_python
from e2e.finger import touch
from tests.games import position as position

# An init script that makes every pause 50 times shorter, so that a whole game takes seconds.
HURRY = """{
  const wait = setTimeout;
  window.setTimeout = (task, delay = 0, ...rest) => wait(task, delay / 50, ...rest);
}"""

# An init script that gives the page the same deals on every run.
SAME_LUCK = """{
  let state = 1;
  const next = () => (state = (state * 48271) % 2147483647) >> 8;
  crypto.getRandomValues = (bytes) => (bytes.set(bytes.map(next)), bytes);
}"""

INDEX = (12, 22)  # from a card's corner

_NEXT_STEP = """() => new Promise((resolve, reject) => {
  const has = (selector) => document.querySelector(selector);
  const deadline = performance.now() + 60000;
  const look = () => {
    const step = has("dialog") ? "dialog"
      : has(".result") ? "result"
      : has("[data-state=cover]") ? "cover"
      : has("[data-state=turn]") ? "turn"
      : null;
    if (step) resolve(step);
    else if (performance.now() > deadline) reject(new Error("Stuck: " + document.body.innerText));
    else setTimeout(look, 10);
  };
  look();
})"""

_CHOICES = """() => ({
  cards: [...document.querySelectorAll("[data-playable=true]")].map((c) => c.dataset.card),
  trumps: [...document.querySelectorAll("[data-hand] .trump")].map((c) => c.dataset.card),
  buttons: [...document.querySelectorAll("#app button:enabled")].map((b) => b.dataset.action),
})"""


def next_step(page):
    """Wait until the page wants something: "turn", "cover", "dialog" or "result"."""
    return page.evaluate(_NEXT_STEP)


def choices(page):
    """The playable cards, the trumps in hand, and the actions that can be tapped."""
    return page.evaluate(_CHOICES)


def tap(page, action):
    """An action's button, or the one that opens the route of that name."""
    touch(page, f':is([data-action="{action}"], [data-action=open][data-value="{action}"]):enabled')


def tap_card(page, code):
    """Tap a card on its index, which is all that shows of it in a large hand."""
    touch(page, f'[data-hand] [data-card="{code}"]', INDEX)


def take_turn(page, chance):
    """Make one move, mostly the cheapest, and return how many taps it took."""
    offered = choices(page)
    others = [name for name in ("chance", "done", "pickup") if name in offered["buttons"]]
    if others and (not offered["cards"] or chance.random() < 0.08):
        tap(page, others[0])
        return 1
    cheapest = min(
        offered["cards"],
        key=lambda card: (card in offered["trumps"], "23456789TJQKA".index(card[0])),
    )
    tap_card(page, cheapest if chance.random() < 0.85 else chance.choice(offered["cards"]))
    buttons = choices(page)["buttons"]
    follow_up = [name for name in ("widen", "play") if name in buttons]
    for name in follow_up:
        tap(page, name)
    return 1 + len(follow_up)


def play_to_end(page, seed=0, on_step=lambda step: None):
    """Play until the result shows. Returns the number of taps."""
    chance, taps = random.Random(seed), 0
    for _ in range(2000):
        step = next_step(page)
        assert step != "dialog", page.locator("dialog").inner_text()
        on_step(step)
        if step == "result":
            return taps
        if step == "cover":
            tap(page, "reveal")
            taps += 1
        else:
            taps += take_turn(page, chance)
    raise AssertionError("The game did not end")


def configure(page, seats=None, **settings):
    """Change settings without the dialogs. A seat is a person's name, or "bot:<level>"."""
    run_python(
        page,
        f"""
        from mas.app.seats import Seat
        from __main__ import app
        changes = {settings!r}
        if seats := {seats!r}:
            changes["seats"] = tuple(
                Seat(level=seat[4:]) if seat.startswith("bot:") else Seat(seat) for seat in seats
            )
        app.change_settings(lambda old: old._replace(**changes))
        app.render()
        """,
    )


def open_game(page, record, seats, **settings):
    """Sit down at a game that stands as the record leaves it."""
    configure(page, seats, **settings)
    run_python(
        page,
        f"""
        import mas
        from mas.app.play.match import Match
        from mas.app.play.series import Series
        from __main__ import app
        from page.shell import routes
        game = mas.Game.from_record({record!r})
        series = Series.fresh(app.settings.seats, game.dealer)
        match = Match(game, series, seed=1, open_hands=app.settings.open_hands)
        await app.open(routes.table(match))
        """,
    )


def go_to(page, route):
    """Open a screen without tapping. `route` is an expression in `page.shell.routes`."""
    source = "from __main__ import app\nfrom page.shell import routes\n"
    run_python(page, source + f"await app.open(routes.{route})")


def record_of(page):
    """The record of the game on screen."""
    return run_python(
        page, "from __main__ import app\n(app.screen.playing or app.screen.match).game.to_record()"
    )
