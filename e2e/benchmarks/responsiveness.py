"""How the table answers taps, keeps its frames while bots think, and rests."""

import random
import time
from collections import defaultdict
from statistics import median

import mas
from e2e import player
from e2e.benchmarks.bench import Row, counters, devtools, percentile_95, tap_to_paint
from e2e.browsing import wait_until
from e2e.finger import aim, press
from e2e.reviews import open_review, played_record

DECK = [rank + suit for suit in "CDHS" for rank in "23456789TJQKA"]

# From the finger leaving the screen until the frame after the page has dealt with the tap.
TAP_TIMES = """
  window.tapTimes = [];
  addEventListener("click", ({ timeStamp }) => requestAnimationFrame(() =>
    setTimeout(() => tapTimes.push(performance.now() - timeStamp))));
"""

WATCH_FRAMES = """() => {
  window.frames_ = [];
  window.longTasks = [];
  new PerformanceObserver((list) => longTasks.push(...list.getEntries().map((e) => e.duration)))
    .observe({ type: "longtask" });
  const frame = (before) => requestAnimationFrame((now) => {
    if (before) frames_.push(now - before);
    frame(now);
  });
  frame();
}"""

COUNT_TIMERS = """
  window.timersRun = 0;
  for (const name of ["setTimeout", "setInterval", "requestAnimationFrame"]) {
    const real = window[name];
    window[name] = (task, ...rest) => real((...values) => (timersRun++, task(...values)), ...rest);
  }
"""

HIDE_TAB = """
  Object.defineProperty(document, "hidden", { value: true });
  document.dispatchEvent(new Event("visibilitychange"));
"""

SCREENS = ("players", "house_rules", "settings", "rules", "lessons", "daily", "puzzles")
FRAME_ON_TIME_MS = 25  # One and a half frames at 60 Hz, so no frame was dropped.
THINKING_SECONDS = 20
IDLE_SECONDS = 3


def taps(bench):
    """Selecting cards and playing them from a hand of 46, to lead and to beat a card."""
    chance = random.Random(46)
    with bench.page(TAP_TIMES) as page:
        session = devtools(page)

        def timed(target, spot=None):
            count = page.evaluate("tapTimes.length")
            press(page, *aim(page, target, spot))
            page.wait_for_timeout(300)
            wait_until(page, f"tapTimes.length > {count}")

        for deal in range(2 * bench.rounds):
            cards = chance.sample(DECK, 52)
            record = player.position(" ".join(cards[:46]), " ".join(cards[46:]))
            if deal % 2:
                record["position"]["lead"] = 1
                record["moves"] = [min(cards[46:], key=lambda card: (card[1] == "H", card))]
            player.open_game(page, record, ["", "bot:casual"])
            player.next_step(page)
            last = chance.choice(player.choices(page)["cards"])
            session.send("Emulation.setCPUThrottlingRate", {"rate": 4})
            for card in [*chance.sample(sorted(set(cards[:46]) - {last}), 8), last]:
                timed(f"#hand-{card}", player.INDEX)
            timed("[data-action=play]:enabled")
            session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        times = page.evaluate("tapTimes")
    yield Row(
        "tap to painted response, 95th percentile, CPU slowed 4×, 46 cards in hand",
        percentile_95(times),
        "≤ 100 ms; slowest ≤ 150",
    )


def screens(bench):
    """The first opening of each, which also loads its code."""
    times = defaultdict(list)
    for _ in range(bench.rounds):
        with bench.page() as page:
            for name in SCREENS:
                outcome = "dialog, main:not(.home)"
                times[name].append(tap_to_paint(page, f"#app [data-value={name}]", outcome))
                player.tap(page, "back")
    result = "; ".join(f"{name.replace('_', ' ')} {median(times[name]):.0f}" for name in SCREENS)
    yield Row("opening a screen for the first time, ms", result)


def thinking(bench):
    """Every frame of real play counts, including those that draw the moves."""
    chance = random.Random(1)
    record = played_record("mas", 3, seed=1)
    game = mas.Game.from_record(record)
    shedding = next(n for n in range(len(game.moves)) if game.rewound(n).phase == "shed")

    with bench.page() as page:
        for moves in (0, shedding):
            start = record | {"moves": record["moves"][:moves]}
            player.open_game(page, start, ["", "bot:master", "bot:master"])
            if not moves:
                page.evaluate(WATCH_FRAMES)
            deadline = time.monotonic() + THINKING_SECONDS / 2
            while player.next_step(page) == "turn" and time.monotonic() < deadline:
                player.take_turn(page, chance)
        yield _smoothness("while `master` thinks", page)

    with bench.page() as page:
        open_review(page, record)
        page.evaluate(WATCH_FRAMES)
        page.locator("[data-analysed]").wait_for(timeout=0)
        yield _smoothness("while a review runs", page)


def _smoothness(when, page):
    frames, long_tasks = page.evaluate("[frames_, longTasks]")
    on_time = sum(frame <= FRAME_ON_TIME_MS for frame in frames) / len(frames)
    longest = f" (longest {max(long_tasks):.0f} ms)" if long_tasks else ""
    return Row(
        f"{when}, unthrottled",
        f"{len(long_tasks)} tasks over 50 ms{longest}; {on_time:.1%} of {len(frames)} frames on time",
        "none; 95%",
    )


def idle(bench):
    with bench.page(COUNT_TIMERS) as page:
        session = devtools(page)

        def at_rest(state):
            page.wait_for_timeout(6000)  # For the last move to be shown.
            before, timers = counters(session), page.evaluate("timersRun")
            time.sleep(IDLE_SECONDS)
            after, timers = counters(session), page.evaluate("timersRun") - timers
            script = (after["ScriptDuration"] - before["ScriptDuration"]) * 1000
            return Row(
                state, f"{timers} timers and {script:.0f} ms of script in {IDLE_SECONDS} s", "none"
            )

        player.tap(page, "start")
        player.next_step(page)
        yield at_rest("nobody is moving")
        player.take_turn(page, random.Random(1))
        page.evaluate(HIDE_TAB)
        yield at_rest("the tab is hidden on a bot's turn")
