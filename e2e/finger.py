"""Real touches that land where they were aimed, without the frames that Playwright's own wait for.

A tap starts when its target can be hit, and ends when the page has done what it asked for.
"""

import random
import time
from weakref import WeakKeyDictionary

_ATTEMPTS = 5
_HOLDS = random.Random(0)
_SESSIONS = WeakKeyDictionary()

# An init script that dates each press and key a second later than the one before, as if the
# player had taken a good look first. Tests of hasty fingers go without it.
PATIENCE = """{
  const time = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
  let waited = 1000;
  addEventListener("pointerdown", () => (waited += 1000), true);
  Object.defineProperty(PointerEvent.prototype, "timeStamp", {
    get() { return time.call(this) + (this.type === "click" && this.detail ? 0 : waited); },
  });
}"""

# Resolves when no action is under way: a dialog being loaded, say, or a step back in the history.
_SETTLED = """async () => {
  if (!performance.getEntriesByName("mas:ready").length) return;
  if (!window.isWorking) {
    const { whenDefined } = await import(document.querySelector("script[src*=pyscript]").src);
    const { interpreter } = await whenDefined("py");
    window.isWorking = interpreter.runPython("from __main__ import app; lambda: app.is_working");
  }
  for (const since = Date.now(); isWorking(); await new Promise((resolve) => setTimeout(resolve, 4))) {
    if (Date.now() - since > 60000) throw new Error("An action never ended: " + document.body.innerText);
  }
}"""

_AIM = f"""async ([selector, spot]) => {{
  await ({_SETTLED})();
  for (const since = Date.now(); Date.now() - since < 20000; await new Promise(requestAnimationFrame)) {{
    const element = [...document.querySelectorAll(selector)].at(-1);
    if (!element) continue;
    for (const animation of document.getAnimations()) {{
      if (!animation.effect.target.matches(".toast, .thinking")) animation.finish();
    }}
    element.scrollIntoView({{ block: "nearest" }});
    const box = element.getBoundingClientRect();
    const [x, y] = spot ? [box.x + spot[0], box.y + spot[1]] : [box.x + box.width / 2, box.y + box.height / 2];
    if (!element.contains(document.elementFromPoint(x, y))) continue;

    // The page may move between aiming and touching. Such a tap is held back, and made again.
    window.landed = new Promise((resolve) => addEventListener("click", (event) => {{
      const hit = Boolean(event.target.closest(selector));
      if (!hit) event.stopImmediatePropagation(), event.preventDefault();
      resolve(hit);
    }}, {{ capture: true, once: true }}));
    return [x, y];
  }}
  throw new Error(`Nothing to tap: ${{selector}}\\n${{document.body.innerText}}`);
}}"""

_OUTCOME = f"""async (selector) => {{
  const late = new Promise((_, reject) => AbortSignal.timeout(20000).addEventListener("abort",
    () => reject(new Error("The tap never arrived: " + selector))));
  const hit = await Promise.race([landed, late]);
  await ({_SETTLED})();
  return hit;
}}"""


def aim(page, selector, spot=None):
    """Where to tap the last element that matches: at `spot` from its corner, or in the middle."""
    return page.evaluate(_AIM, [selector, spot])


def press(page, x, y, hold=None, at=None):
    """Put a finger down, now or `at` some time, and lift it after 60 to 150 ms. Returns when."""
    if hasattr(page, "press_at"):  # another browser, over WebDriver
        return page.press_at(x, y, hold or _HOLDS.uniform(0.06, 0.15))
    if page not in _SESSIONS:
        _SESSIONS[page] = page.context.new_cdp_session(page)
    down = at or time.time()
    up = down + (hold or _HOLDS.uniform(0.06, 0.15))
    # Dated as a touch screen does it, so that a busy machine can't stretch a tap or a gap.
    for kind, points, when in (("touchStart", [{"x": x, "y": y}], down), ("touchEnd", [], up)):
        time.sleep(max(0, when - time.time()))
        event = {"type": kind, "touchPoints": points, "timestamp": when}
        _SESSIONS[page].send("Input.dispatchTouchEvent", event)
    return up


def press_on(locator):
    """What `tap` and `click` do in these tests, since Playwright's own take no time."""
    locator.page.evaluate(_SETTLED)
    locator.hover(trial=True)
    box = locator.bounding_box()
    press(locator.page, box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def touch(page, selector, spot=None):
    for _ in range(_ATTEMPTS):
        press(page, *aim(page, selector, spot))
        if page.evaluate(_OUTCOME, selector):
            return
    raise AssertionError(f"It keeps moving away: {selector}")
