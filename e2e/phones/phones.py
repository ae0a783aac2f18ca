"""Phones in the test network: a browser each, with a camera that shows what the test chooses."""

import io
import os
import random
import signal
import time
from contextlib import ExitStack

from PIL import Image

from e2e import chromium, player
from e2e.browsing import PHONE, run_python, wait_offline_ready, wait_ready, wait_until
from e2e.finger import PATIENCE
from e2e.phones.network import URL

_CAMERA_SIZE = (640, 480)

# While `window.hurry` is set, every pause is 20 times shorter.
HURRY = """{
  const wait = setTimeout;
  window.setTimeout = (task, delay = 0, ...rest) => wait(task, delay / (window.hurry ? 20 : 1), ...rest);
}"""

# Keeps every camera track that the page has been given, and counts buzzes and wake locks.
_HARDWARE = """if (navigator.mediaDevices) {
  Object.assign(window, { tracks: [], buzzes: 0, locks: 0 });
  navigator.vibrate = () => (buzzes += 1);
  navigator.wakeLock.request = async () => (locks += 1, { release: () => (locks -= 1), released: false });
  const ask = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
  navigator.mediaDevices.getUserMedia = (wish) =>
    ask(wish).then((stream) => (tracks.push(...stream.getTracks()), stream));
}"""

# A turn with nothing to add ends by itself, except on a shared phone, which names its player.
_STATE = """() => document.querySelector(".result") ? "result"
  : document.querySelector("[data-state=cover]") ? "cover"
  : document.querySelector("[data-state=turn] :is([data-playable=true], [data-action=pickup]:enabled, .asking > b)") ? "turn" : "" """


class Phone:
    def __init__(self, cabin, name, *, camera=True, scripts=(), url=URL, **options):
        self.name = name
        self._picture = cabin.network.folder / f"{name}.mjpeg"
        Image.new("RGB", _CAMERA_SIZE, "gray").save(self._picture, "JPEG")
        self.browser = cabin.closing.enter_context(
            cabin.playwright.chromium.launch(
                executable_path=cabin.network.inside(chromium.executable(cabin.playwright)),
                args=[
                    *chromium.ARGUMENTS,
                    "--allow-loopback-in-peer-connection",
                    "--use-fake-device-for-media-stream",
                    f"--use-file-for-fake-video-capture={self._picture}",
                ],
            )
        )
        options = PHONE | {"reduced_motion": "reduce", "permissions": ["camera"] * camera} | options
        self.context = self.browser.new_context(**options)
        cabin.watch(self.context)
        for script in (PATIENCE, HURRY, _HARDWARE, *scripts):
            self.context.add_init_script(script)
        self.open(url)

    def open(self, url=URL):
        self.page = self.context.new_page()
        self.page.goto(url, wait_until="commit")
        wait_ready(self.page)

    def kill(self):
        """As a phone ends a tab: the page gets no chance to say goodbye."""
        processes = self.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
        for process in processes["processInfo"]:
            if process["type"] == "renderer":
                os.kill(process["id"], signal.SIGKILL)
        self.page.close()

    def tap(self, *actions):
        for action in actions:
            player.tap(self.page, action)

    def code(self, hook):
        """The value of `data-invitation` or `data-reply`."""
        return wait_until(self.page, f"document.querySelector('[data-{hook}]')?.value")

    def paste(self, text):
        self.page.fill("#pasted-code", text)
        self.page.press("#pasted-code", "Enter")

    def face(self, other):
        """Hold the camera, a little askew, over the other phone's code."""
        other.page.locator(".join-code svg").scroll_into_view_if_needed()
        box = other.page.locator(".join-code").bounding_box()
        screen = Image.open(io.BytesIO(other.page.screenshot())).convert("RGB")
        view = Image.new("RGB", _CAMERA_SIZE, "gray")
        middle = [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]
        view.paste(screen, (round(320 - middle[0]), round(240 - middle[1])))
        view = view.resize((960, 720), Image.BICUBIC).rotate(7, Image.BICUBIC)
        view.crop((160, 120, 800, 600)).save(self._picture, "JPEG", quality=70)

    @property
    def camera_use(self):
        """For each time that the camera was started, whether it is still on."""
        return self.page.evaluate("tracks.map((track) => track.readyState === 'live')")

    @property
    def hand(self):
        cards = "[...document.querySelectorAll('[data-hand] [data-card]')]"
        return wait_until(self.page, f"{cards}.map((card) => card.dataset.card).sort().join(' ')")

    def stored(self, table):
        source = f"from __main__ import app\nawait app.saves.store.items({table!r})"
        return run_python(self.page, source)


class Cabin:
    def __init__(self, playwright, network, watch=lambda context: None):
        self.playwright, self.network, self.watch = playwright, network, watch
        self.closing = ExitStack()

    def __enter__(self):
        return self

    def __exit__(self, *_error):
        self.closing.close()

    def phone(self, name, **options):
        return Phone(self, name, **options)

    def go_offline(self, *phones):
        for phone in phones:
            wait_offline_ready(phone.page)
        self.network.serve(None)


def begin_joining(guest):
    """From the start screen or a table that has lost its host."""
    player.touch(guest.page, '[data-value="join"]')
    guest.page.fill("#own-name", guest.name)


def join(host, guest):
    """By copy and paste, with the host's invitation showing and the guest on its way in."""
    guest.paste(host.code("invitation"))
    host.paste(guest.code("reply"))
    wait_until(guest.page, "!!document.querySelector('[data-joined], .table')")


def gather(host, *guests):
    host.tap("host")
    for guest in guests:
        begin_joining(guest)
        join(host, guest)


def play(pages, moves=2000, take_turn=player.take_turn):
    """Each takes its turns, for so many moves or until all show the result. Returns the moves."""
    chance, made, since = random.Random(0), 0, time.monotonic()
    while made < moves:
        states = [page.evaluate(_STATE) for page in pages]
        if set(states) == {"result"}:
            break
        for page, state in zip(pages, states, strict=True):
            if state == "cover":
                player.tap(page, "reveal")
            elif state == "turn":
                take_turn(page, chance)
                made, since = made + 1, time.monotonic()
        if not any(states) or "result" in states:
            assert time.monotonic() - since < 60, [page.inner_text("body") for page in pages]
            pages[0].wait_for_timeout(60)
    return made


def hurry(pages, on=True):
    for page in pages:
        page.evaluate("(on) => { window.hurry = on }", on)
