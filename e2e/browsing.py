"""Helpers for a Playwright page that shows the built site."""

import json
import textwrap
import time
from pathlib import Path

from playwright.sync_api import Error

from mas.tools.site import node

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "locale": "en-GB"}
READY = "performance.getEntriesByName('mas:ready').length > 0"
# Whether Python started from a snapshot, and so never read its library.
IS_WARM = "!performance.getEntriesByType('resource').some(({ name }) => name.includes('/start.'))"

# A toast is held back from fading, when its contrast would depend on the moment. Preloading would
# fetch the style sheets again, for rules about media and orientation locks.
_RUN_AXE = """async () => {
  const fading = document.getAnimations().filter(
    ({ animationName, playState }) => animationName === "vanish" && playState === "running",
  );
  for (const animation of fading) Object.assign(animation, { currentTime: 0 }).pause();
  const { violations } = await axe.run({ preload: false });
  for (const animation of fading) animation.play();
  return violations;
}"""


def wait_until(page, expression, timeout=60):
    """The value of a JavaScript expression once it is truthy, also across reloads.

    Playwright's own `wait_for_function` needs `eval`, which the site's security policy forbids.
    """
    deadline = time.monotonic() + timeout
    while time.monotonic() < deadline:
        try:
            if value := page.evaluate(expression):
                return value
        except Error as error:
            if "context was destroyed" not in error.message:
                raise
        page.wait_for_timeout(40)
    shown = page.inner_text("body")
    raise TimeoutError(f"Never true: {expression}\nThe page shows: {shown[:500]}")


def wait_ready(page):
    wait_until(page, READY)


def wait_offline_ready(page):
    wait_until(page, "window.mas?.offline === 'ready'")


def wait_for_snapshot(page):
    wait_until(page, "performance.getEntriesByName('mas:snapshot').length")


def run_python(page, source):
    """Run `source` in the page's own interpreter, and return its last expression by way of JSON.

    It may use `await`. It gets globals of its own, but shares the app's modules and language.
    """
    script = """async (source) => {
        const { whenDefined } = await import(document.querySelector("script[src*=pyscript]").src);
        const { interpreter } = await whenDefined("py");
        return interpreter.runPythonAsync(
            `import json, pyodide.code, __main__
from mas.app.language.texts import speaking
with speaking(lambda: __main__.app.language):
    result = await pyodide.code.eval_code_async(source, {"__name__": "__main__"})
json.dumps(result)`,
            { globals: interpreter.toPy({ source }) },
        );
    }"""
    return json.loads(page.evaluate(script, textwrap.dedent(source)))


def npm_packages():
    """The node_modules folder for e2e/package.json."""
    return node.installed(Path(__file__).parent)


def axe_violations(page):
    """What axe-core finds wrong with the page as it stands, one line for each element."""
    if not page.evaluate("'axe' in window"):
        page.evaluate((npm_packages() / "axe-core/axe.min.js").read_text(encoding="utf-8"))
    violations = page.evaluate(_RUN_AXE)
    return [
        f"{violation['id']}: {element['html'][:120]}: {element['failureSummary']}"
        for violation in violations
        for element in violation["nodes"]
    ]
