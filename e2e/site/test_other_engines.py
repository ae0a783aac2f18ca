"""A whole game, and an offline start, in Firefox and in WebKit. docs/testing.md says what to install."""

import shutil
import time
from pathlib import Path

import pytest

from e2e import player
from e2e.browsing import IS_WARM, PHONE, wait_for_snapshot, wait_offline_ready, wait_ready
from e2e.finger import PATIENCE

pytestmark = pytest.mark.long

SCREENSHOTS = Path(__file__).parents[2] / "test-results"

COLLECT_ERRORS = """() => {
    window.errors = [];
    console.error = (...values) => errors.push(values.join(" "));
    addEventListener("error", ({ message }) => errors.push(message));
    addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
    addEventListener("securitypolicyviolation", ({ blockedURI }) => errors.push(blockedURI));
}"""


def program(name):
    return shutil.which(name) or pytest.fail(f"{name} is not on PATH: see docs/testing.md")


def firefox(webdriver):
    options = webdriver.FirefoxOptions()
    options.add_argument("--headless")
    options.binary_location = shutil.which("firefox-esr") or program("firefox")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit(webdriver):
    options = webdriver.WebKitGTKOptions()
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(program("WebKitWebDriver")))


class DriverPage:
    """As much of Playwright's page as the player and the helpers use, over WebDriver."""

    def __init__(self, driver):
        self.driver = driver

    def evaluate(self, expression, argument=None):
        # Polled, because WebKit's driver can lose a script that is waiting for a promise.
        self.driver.execute_script(
            f"""window.outcome = null;
            const it = ({expression});
            Promise.resolve(it instanceof Function ? it(arguments[0]) : it).then(
                (value) => (window.outcome = {{ value }}),
                (error) => (window.outcome = {{ error: `${{error}}` }}));""",
            argument,
        )
        deadline = time.monotonic() + 90
        while (outcome := self.driver.execute_script("return window.outcome")) is None:
            assert time.monotonic() < deadline, f"No answer to {expression}"
            time.sleep(0.02)
        assert "error" not in outcome, outcome["error"]
        return outcome.get("value")

    def press_at(self, x, y, hold):
        from selenium.webdriver.common.actions.action_builder import ActionBuilder

        actions = ActionBuilder(self.driver, duration=0)
        actions.pointer_action.move_to_location(x, y).pointer_down().pause(hold).pointer_up()
        actions.perform()

    def wait_for_timeout(self, milliseconds):
        time.sleep(milliseconds / 1000)

    def inner_text(self, selector):
        return self.evaluate("(selector) => document.querySelector(selector).innerText", selector)

    def shrink_to_phone(self):
        """As far as the browser's smallest window allows."""
        frame = self.evaluate("[outerWidth - innerWidth, outerHeight - innerHeight]")
        self.driver.set_window_size(*map(sum, zip(PHONE["viewport"].values(), frame, strict=True)))


@pytest.mark.parametrize("engine", [firefox, webkit])
def test_a_game_is_played_offline(engine, host):
    from selenium import webdriver  # Not installed for the default run.

    with engine(webdriver) as driver:
        page = DriverPage(driver)

        def photograph(name):
            page.wait_for_timeout(500)
            driver.save_screenshot(SCREENSHOTS / f"{engine.__name__}-{name}.png")

        def photograph_new_phase(step):
            phase = page.evaluate("document.querySelector('[data-phase]')?.dataset.phase") or step
            if phase not in phases:
                phases.append(phase)
                photograph(phase)

        SCREENSHOTS.mkdir(exist_ok=True)
        driver.get(host.url)
        page.shrink_to_phone()
        wait_offline_ready(page)
        assert sum(".wasm." in name for name, _size in host.sent) == 1

        wait_for_snapshot(page)
        host.fault = "down"
        driver.get(f"{host.url}index.html?utm_source=x")
        page.evaluate(COLLECT_ERRORS)
        wait_ready(page)
        assert page.evaluate(IS_WARM)
        photograph("start")
        driver.execute_script(player.HURRY + PATIENCE)
        player.tap(page, "start")
        phases = []
        player.play_to_end(page, on_step=photograph_new_phase)
        assert phases[0] == "collect"
        assert phases[-1] == "result"
        assert page.evaluate("errors") == []
