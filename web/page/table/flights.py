"""Cards travel. A flight is measured before the table is redrawn, and flown after."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from typing import Any, NamedTuple

from pyscript import document
from pyscript.ffi import to_js

from mas.app.play.hand_layout import ASPECT
from mas.app.play.scene import Scene
from mas.engine import events as ev
from mas.engine.cards import Card, each
from mas.engine.state import COLLECT, cards_on
from page.browser import dom
from page.ui.widgets import card, card_back

_EASING = "cubic-bezier(.3,.1,.2,1)"
_SMALL = 34  # the width of a card where it leaves or reaches a seat
_FACE_DOWN = 0


class Flight(NamedTuple):
    """The anchors stand in for whichever end has no such card on screen."""

    card: int
    source: str
    target: str


class Spot(NamedTuple):
    x: float
    y: float
    width: float


def dealing(scene: Scene) -> Iterator[Flight]:
    own, seats = each(scene.hand), len(scene.hand_sizes)
    for index in range(sum(scene.hand_sizes)):
        seat = (scene.dealer + 1 + index) % seats
        yield Flight(next(own) if seat == scene.viewer else _FACE_DOWN, "stock", f"seat-{seat}")


def caused_by(event: ev.Event, before: Scene, after: Scene) -> Iterator[Flight]:
    def moving(cards: int, source: str, target: str) -> list[Flight]:
        return [Flight(one, source, target) for one in each(cards)]

    gained = after.hand & ~before.hand
    match event:
        case ev.Played(seat, cards, source):
            yield from moving(
                cards, f"seat-{seat}" if source in ("hand", "added") else "stock", "trick"
            )
        case ev.Drew(seat, count):
            heap = "stock" if before.phase == COLLECT else "reserve"
            for drawn in each(gained) if gained else [_FACE_DOWN] * count:
                yield Flight(drawn, heap, f"seat-{seat}")
        case ev.KeptTrump(seat):
            yield Flight(_FACE_DOWN, "stock", f"seat-{seat}")
        case ev.Tied():
            yield from moving(cards_on(before.table[before.round_start :]), "trick", "pot")
        case ev.Took(seat, cards) | ev.PickedUp(seat, cards):
            yield from moving(cards, "pot", f"seat-{seat}")
        case ev.TookBack(own):
            for seat, cards in enumerate(own):
                yield from moving(cards, "pot", f"seat-{seat}")
        case ev.TrumpShown(seat, trump_card):
            yield from moving(gained & ~trump_card, f"seat-{after.viewer}", "trick")
            yield Flight(trump_card, "trick", f"seat-{seat}")
        case ev.Skiten(given, received):
            for giver, out in enumerate(given):
                for taker, into in enumerate(received):
                    yield from moving(out & into, f"seat-{giver}", f"seat-{taker}")
        case ev.Cleared(_, cards):
            yield from moving(cards, "trick", "discards")


class Sky:
    """The layer above the table, for cards that are on their way off it."""

    def __init__(self) -> None:
        self._layer = dom.add("div", document.body, class_="sky", aria_hidden="true")
        self._aloft = ExitStack()  # ends every flight

    def fly(
        self, flights: list[Flight], redraw: Callable[[], None], seconds: float, spread: float
    ) -> None:
        """Each flight takes `seconds`; the last one starts `spread` seconds after the first."""
        starts = [_spot(_on_screen(flight.card)) or _anchor(flight.source) for flight in flights]
        redraw()
        # Measure everything before animating anything, so that the page is laid out once.
        landed = [_on_screen(flight.card) for flight in flights]
        ends = [
            _spot(at) or _anchor(flight.target) for at, flight in zip(landed, flights, strict=True)
        ]
        flock = self._aloft.enter_context(ExitStack())
        for index, (flight, element, start, end) in enumerate(
            zip(flights, landed, starts, ends, strict=True)
        ):
            timing = {
                "duration": seconds * 1000,
                "delay": spread * 1000 * index / len(flights),
                "easing": _EASING,
                "fill": "backwards" if element else "both",
            }
            if element:
                flips = flight.source in ("stock", "reserve")
                turned = " rotateY(90deg)" if flips else ""
                frames: dict[str, Any] = {"transform": [_shift(end, start) + turned, "none"]}
            else:
                element = self._ghost(flight.card, start)
                flock.callback(element.remove)
                frames = {"transform": ["none", _shift(start, end)], "opacity": [1, 1, 1, 1, 0]}
            flock.callback(element.animate(to_js(frames), to_js(timing)).cancel)
        timer = asyncio.get_running_loop().call_later(seconds + spread, flock.close)
        flock.callback(timer.cancel)

    def land(self) -> None:
        """End every flight now."""
        self._aloft.close()

    def remove(self) -> None:
        self.land()
        self._layer.remove()

    def _ghost(self, value: int, at: Spot) -> Any:
        self._layer.insertAdjacentHTML("afterbegin", str(card(value) if value else card_back()))
        ghost = self._layer.firstElementChild
        ghost.style.cssText = (
            f"--cw:{at.width}px;left:{at.x - at.width / 2}px;top:{at.y - at.width * ASPECT / 2}px"
        )
        return ghost


def _on_screen(value: int) -> Any:
    return dom.find(f'#app [data-card="{Card(value)}"]') if value else None


def _spot(element: Any, width: float | None = None) -> Spot | None:
    if not element:
        return None
    box = element.getBoundingClientRect()
    if not box.height:  # the layout has hidden it
        return None
    # By its height, which stays true while a card turns over.
    return Spot(box.x + box.width / 2, box.y + box.height / 2, width or box.height / ASPECT)


def _anchor(name: str) -> Spot:
    spots = (_spot(dom.find(f'[data-anchor="{place}"]'), _SMALL) for place in (name, "trick"))
    return next(filter(None, spots), Spot(0, 0, _SMALL))


def _shift(origin: Spot, to: Spot) -> str:
    return f"translate({to.x - origin.x}px,{to.y - origin.y}px) scale({to.width / origin.width})"
