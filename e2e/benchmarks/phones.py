"""A table on three phones, each a browser of its own, in a network namespace."""

import tempfile
from pathlib import Path

from e2e import player
from e2e.benchmarks.bench import PAINTED, Row, percentile_95
from e2e.browsing import wait_ready, wait_until
from e2e.phones.network import Network
from e2e.phones.phones import Cabin, gather, hurry, play

_TAPS_A_ROUND = 8
_LOOKING_MS = 400  # the least that a person takes to choose a card

# All in the time of the machine's clock, which the browsers share.
_TIMES = """{
  window.shownAt = (selector) => painted(selector).then((time) => performance.timeOrigin + time);
  addEventListener("click", (event) => (window.tappedAt = performance.timeOrigin + event.timeStamp), true);
}"""
_NOTE_SCAN = """async () => {
  if (!mas.readCode) await mas.loadScanner();
  const read = (window.plainRead ??= mas.readCode);
  mas.readCode = async (video) => {
    const begun = performance.timeOrigin + performance.now(), text = await read(video);
    if (text) window.scannedAt = begun;
    return text;
  };
}"""


def phones(bench):
    with (
        tempfile.TemporaryDirectory() as folder,
        Network(bench.site, Path(folder)) as network,
        Cabin(bench.playwright, network) as cabin,
    ):
        options = {"scripts": [PAINTED, _TIMES], "reduced_motion": "no-preference"}
        host, *guests = [cabin.phone(name, **options) for name in ("Anna", "Bo", "Cia")]
        cabin.go_offline(host, *guests)
        gather(host, *guests)
        host.tap("deal")
        yield Row(
            "three phones: last scan to the guest's table on screen, slowest",
            f"{max(_rejoin(host, guests[0]) for _ in range(bench.rounds)):.0f} ms",
            "1000 ms",
        )
        yield Row(
            "three phones: a guest's tap to the card moving on every phone, 95th percentile",
            percentile_95(_taps(host, guests, _TAPS_A_ROUND * bench.rounds)),
            "150 ms",
        )
        yield Row(
            "three phones: the result to its skill score, slowest",
            f"{_wait_for_scores([phone.page for phone in (host, *guests)]):.0f} ms",
            "1000 ms",
        )


def _wait_for_scores(pages):
    wait = "Promise.all([shownAt('.result'), shownAt('[data-scored]')]).then(([a, b]) => b - a)"
    for page in pages:
        page.evaluate(f"() => {{ window.outcome = {wait} }}")
    hurry(pages)
    play(pages)
    return max(page.evaluate("outcome") for page in pages)


def _rejoin(host, guest):
    guest.page.reload()
    wait_ready(guest.page)
    host.tap("guests")
    guest.paste(host.code("invitation"))
    guest.code("reply")
    host.face(guest)
    host.page.evaluate(_NOTE_SCAN)
    guest.page.evaluate("() => { window.outcome = shownAt('.table [data-hand] [data-card]') }")
    host.tap("scan")
    opened = guest.page.evaluate("outcome")
    wait_until(host.page, "!document.querySelector('dialog')")
    return opened - host.page.evaluate("scannedAt")


def _taps(host, guests, count):
    pages, times = [phone.page for phone in (host, *guests)], []

    def take_turn(page, chance):
        offered = player.choices(page)
        if page is host.page or not offered["cards"]:
            player.take_turn(page, chance)
            return
        card = min(offered["cards"], key=lambda card: "23456789TJQKA".index(card[0]))
        page.wait_for_timeout(_LOOKING_MS)
        for each in pages:
            selector = f'[data-card="{card}"]:not([data-hand] *)'
            each.evaluate("(selector) => { window.outcome = shownAt(selector) }", selector)
        player.tap_card(page, card)
        if "play" in player.choices(page)["buttons"]:
            player.tap(page, "play")
        tapped = page.evaluate("tappedAt")
        times.append(max(each.evaluate("outcome") for each in pages) - tapped)

    while len(times) < count:
        if not play(pages, moves=1, take_turn=take_turn):
            host.tap("start")
    return times
