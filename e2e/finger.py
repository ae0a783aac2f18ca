"""Real touches that land where they were aimed, without the frames that Playwright's own wait for.

A tap starts when its target can be hit, and ends when the page has done what it asked for.
"""

_ATTEMPTS = 5

# Resolves when no action is under way: a dialog being loaded, say, or a step back in the history.
_SETTLED = """async () => {
  if (!performance.getEntriesByName("mas:ready").length) return;
  if (!window.isWorking) {
    const { whenDefined } = await import(document.querySelector("script[src*=pyscript]").src);
    const { interpreter } = await whenDefined("py");
    window.isWorking = interpreter.runPython("from page.main import app; lambda: app.is_working");
  }
  while (isWorking()) await new Promise((resolve) => setTimeout(resolve, 4));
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


def touch(page, selector, spot=None):
    for _ in range(_ATTEMPTS):
        page.touchscreen.tap(*aim(page, selector, spot))
        if page.evaluate(_OUTCOME, selector):
            return
    raise AssertionError(f"It keeps moving away: {selector}")
