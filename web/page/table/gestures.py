"""Ways to play besides tapping: dragging cards to the table, and the keyboard."""

from collections.abc import Callable
from math import hypot
from typing import Any

from pyscript import document

from mas.app.language.texts import N_
from mas.app.play.hand_layout import Place
from mas.engine.cards import Card, each
from mas.engine.moves import Move
from page.browser import dom
from page.shell.part import Page, Part
from page.table.view import View

_DRAG_FROM = 14  # pixels; less is a tap
_DROP_FROM = 40  # pixels; less is a slip, wherever it ends
_OWN_SIDE = (".dock", ".actions")  # a card that is dropped here goes back
_MARGIN = 16
SHORTCUTS = {  # each key's action or route, and what that is called
    "c": ("chance", N_("Chance")),
    "p": ("pickup", N_("Pick up")),
    "d": ("done", N_("End turn")),
    "u": ("undo", N_("Undo")),
    "h": ("hint", N_("Hint")),
    "l": ("last_trick", N_("Last trick")),
}


class Dragging(Part):
    def __init__(self, app: Page, view: View, drop: Callable[[int], bool]) -> None:
        super().__init__(app)
        self._view, self._drop = view, drop
        self._press: Any = None  # its event, while the finger is down
        self._elements: list[Any] = []
        self._cards = 0
        self._own_side: list[tuple[float, ...]] = []  # its boxes: left, top, right and bottom
        self.listen(dom.find(".table"), "pointerdown", self.pressed)
        self.listen(document, "pointermove", self.moved)
        self.listen(document, "pointerup", self.released)
        self.listen(document, "pointercancel", lambda _event: self.end())
        self.at_close(self.end)

    def pressed(self, event: Any) -> None:
        """Most presses are taps, so nothing is looked up until the finger moves."""
        if event.isPrimary:
            self.end()
            self._press = event if self._view.turn else None

    def moved(self, event: Any) -> None:
        if not self._follows(event):
            return
        across, down = event.clientX - self._press.clientX, event.clientY - self._press.clientY
        if not self._elements and abs(across) + abs(down) >= _DRAG_FROM:
            self._pick_up()
        for element in self._elements:
            element.style.transform = f"translate({across}px,{down}px)"
        if self._elements:
            document.body.classList.toggle("dropping", self._is_over_table(event))

    def released(self, event: Any) -> None:
        if not self._follows(event):
            return
        was_dragged = bool(self._elements)
        dropped = was_dragged and self._is_over_table(event)
        self.end(put_back=not (dropped and self._drop(self._cards)))
        if was_dragged:
            self.app.fingers.spend()  # the click that ends a drag is not a tap
            self.app.render()

    def end(self, *, put_back: bool = True) -> None:
        if self._elements:
            document.body.classList.remove("dropping")
        if put_back:
            for element in self._elements:
                element.classList.remove("dragged")
                element.style.transform = ""
        self._press, self._elements = None, []

    def _follows(self, event: Any) -> bool:
        return self._press is not None and event.pointerId == self._press.pointerId

    def _is_over_table(self, event: Any) -> bool:
        x, y = event.clientX, event.clientY
        return hypot(x - self._press.clientX, y - self._press.clientY) >= _DROP_FROM and not any(
            left <= x <= right and top <= y <= bottom for left, top, right, bottom in self._own_side
        )

    def _pick_up(self) -> None:
        # Another finger may have played the card since it was pressed.
        element, turn = self._press.target.closest("[data-hand] [data-card]"), self._view.turn
        if element and turn and self.app.fingers.chose(element):
            card = Move.parse(element.dataset.card)
            self._cards = turn.selected if turn.selected & card else card
            self._elements = [_element(one) for one in each(self._cards)]
            boxes = [dom.find(part).getBoundingClientRect() for part in _OWN_SIDE]
            self._own_side = [
                (box.left - _MARGIN, box.top - _MARGIN, box.right + _MARGIN, box.bottom + _MARGIN)
                for box in boxes
            ]
            for dragged in self._elements:
                dragged.classList.add("dragged")


def press_key(app: Page, view: View, event: Any) -> None:
    key, turn = event.key, view.turn
    on_card = event.target.closest("[data-hand] [data-card]")
    if key.lower() in SHORTCUTS:
        name, _label = SHORTCUTS[key.lower()]
        shortcut = dom.find(f"#app :is([data-action={name}], [data-value={name}])")
        if shortcut and not event.repeat:
            shortcut.click()
    elif key == "Escape" and turn:
        turn.selected = 0
    elif key == "Escape":
        view.ahead = 0
    elif key in ("Enter", " ") and event.repeat:
        event.preventDefault()
    elif key == " " and on_card and view.can_choose_ahead:
        pass  # the browser makes it a tap
    elif key in ("Enter", " ") and view.is_busy and not event.target.closest("button:not(.card)"):
        event.preventDefault()
        view.show.skip()
    elif key == "Enter" and on_card and turn and turn.selected:
        event.preventDefault()
        app.act("play")
    elif (key.startswith("Arrow") or key in ("Home", "End")) and (places := view.layout.places):
        event.preventDefault()
        card = Move.parse(on_card.dataset.card) if on_card else 0
        view.focused = _neighbour(places, card, key) if card else view.tab_stop
        _element(view.focused).focus()
    app.render()


def _neighbour(places: tuple[Place, ...], card: int, key: str) -> int:
    index = [place.card for place in places].index(card)
    here = places[index]
    if key in ("ArrowUp", "ArrowDown"):
        row = here.row + (1 if key == "ArrowDown" else -1)
        others = (place for place in places if place.row == row)
        return min(others, key=lambda place: abs(place.x - here.x), default=here).card
    target = {"ArrowLeft": index - 1, "ArrowRight": index + 1, "Home": 0}.get(key, -1)
    return places[target % len(places)].card


def _element(card: int) -> Any:
    return dom.find(f"#hand-{Card(card)}")
