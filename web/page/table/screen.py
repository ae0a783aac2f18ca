"""The table as a player uses it: what taps do, and where the focus goes."""

from typing import Any

import js

from mas.app.seats import cast
from mas.app.texts import _
from mas.app.turn import Turn
from mas.app.words import cards_spoken
from mas.engine.moves import CHANCE, DONE, PICKUP, Move
from page import dom
from page.browser import sound
from page.shell import Shell
from page.table import gestures
from page.table.view import TableView

_FRAMES_BEFORE_SOUND = 3


class Table(TableView):
    def __init__(self, app: Shell) -> None:
        super().__init__(app)
        self.dragging = gestures.Dragging(self)
        self._wake_lock = dom.WakeLock()

    def opened(self) -> None:
        self.at_close(
            dom.listen(dom.find(".table"), "pointerdown", self._pressed),
            dom.listen(dom.document, "pointermove", self.dragging.moved),
            dom.listen(dom.document, "pointerup", self.dragging.released),
            dom.listen(dom.document, "pointercancel", lambda _event: self.dragging.end()),
            dom.listen(dom.document, "click", self._unlock_sound),
            dom.listen(dom.document, "visibilitychange", self._visibility_changed),
            dom.listen(js.window, "pagehide", self._visibility_changed),
            self.dragging.end,
            self._wake_lock.release,
        )
        self.app.run(self._wake_lock.hold())
        self.app.run(self._prepare_sound())
        super().opened()

    async def back(self) -> None:
        if self.is_saved:
            self.stop_work()
            await self.app.library.leave_game()
        await super().back()

    def turn_began(self, turn: Turn) -> None:
        self.refusal, self.focused = "", 0
        self.app.render()
        self.show.signal("turn")
        self.app.announce(turn.question)
        if self.is_saved and self.app.settings.tips:
            self.start(self._offer_tip(turn))
        self._rescue_focus()

    def cover_fell(self, seat: int) -> None:
        self.note = None
        self.app.forget_announcements()  # some name cards in the last person's hand
        self.app.render()
        name = cast(self.match.seats)[seat].name
        self.app.announce(_("Pass the phone to {name}").format(name=name))
        self._rescue_focus()

    async def _offer_tip(self, turn: Turn) -> None:
        await dom.breathe()  # the turn is shown before any tips are loaded
        from page.table.tips import offer_tip

        await offer_tip(self, turn)

    def _rescue_focus(self) -> None:
        """Put the keyboard where the next move is made, unless the player has it elsewhere."""
        active = dom.document.activeElement
        if active.closest("dialog, .tools-start, .tools-end"):
            return
        can_play = self.turn and self.turn.playable
        target = '[data-hand] [tabindex="0"]' if can_play else ".moves button:enabled"
        if element := dom.find(target):
            element.focus(preventScroll=True)

    def submit(self, move: int) -> bool:
        if self.turn is None or self._refused(self.turn, move):
            return False
        self.note = None
        self.answer(Move(move))
        return True

    def drop(self, cards: int) -> bool:
        """Cards were dragged to the table. Says whether they were played."""
        turn = self.turn
        if turn and self.app.settings.confirm_moves and cards in turn.options:
            turn.selected = cards
            return False
        return self.submit(cards)

    def on_card(self, code: str) -> None:
        turn, card = self.turn, int(Move.parse(code))
        if turn is None or self.dragging.just_dragged:
            return
        self.focused = card
        at_once = self.layout.roomy and not self.app.settings.confirm_moves
        if not card & turn.playable:
            self._refused(turn, card)
        elif at_once and turn.stands_alone(card):
            turn.selected = card  # raised at once, though it leaves only when the move is stored
            self.submit(card)
        else:
            turn.tap(card)
            self._selected(turn)

    def on_widen(self) -> None:
        if self.turn and self.turn.wider:
            self.turn.selected = self.turn.wider
            self._selected(self.turn)
            self.app.render()
            dom.find("#main-action").focus()

    def on_play(self) -> None:
        if self.turn and self.turn.selected:
            self.submit(self.turn.selected)

    def on_chance(self) -> None:
        self._submit_or_select(CHANCE)

    def on_pickup(self) -> None:
        self._submit_or_select(PICKUP)

    def on_done(self) -> None:
        self.submit(DONE)

    def on_reveal(self) -> None:
        if self.covered_for is not None:
            self.answer(None)

    def on_undo(self) -> None:
        if self.match.can_undo:
            self.match.undo()
            self.app.announce(_("The move was taken back"))
            self.restart(hide_hand=self.show.scene.viewer != self.match.due)

    def on_hint(self) -> None:
        from page.table.hint import give_hint  # the search loads only when it is wanted

        if self.turn:
            self.start(give_hint(self, self.turn))

    async def on_memory(self) -> None:
        await self.app.open("memory", self)

    def on_skip_to_result(self) -> None:
        self.skip_to_result()

    def on_mute(self) -> None:
        audible = not self.app.settings.sound
        self.app.change_settings(lambda old: old._replace(sound=audible))

    async def on_menu(self) -> None:
        await self.app.open("menu", self)

    async def on_last_trick(self) -> None:
        await self.app.open("last_trick", self.match)

    async def on_open_hands(self) -> None:
        await self.app.open("open_hands", self.match)

    def key_pressed(self, event: Any) -> None:
        gestures.press_key(self, event)

    def _submit_or_select(self, move: int) -> None:
        if self.turn and self.app.settings.confirm_moves:
            self.turn.selected = move
        else:
            self.submit(move)

    def _selected(self, turn: Turn) -> None:
        self.refusal = ""
        self.show.signal("select")
        if turn.selected.bit_count() > 1:
            self.app.announce(_("Selected: {cards}").format(cards=cards_spoken(turn.selected)))

    def _refused(self, turn: Turn, move: int) -> bool:
        self.refusal = turn.why_not(move)
        if self.refusal:
            self.show.signal("refuse")
            self.app.announce(self.refusal)
        return bool(self.refusal)

    def _pressed(self, event: Any) -> None:
        if self.is_busy:
            self.show.skip()
        self.dragging.pressed(event)

    async def _prepare_sound(self) -> None:
        # Once the deal or the hand is on screen: the compositor keeps the cards flying.
        for _frame in range(_FRAMES_BEFORE_SOUND):
            await dom.breathe()
        if self.app.settings.sound:
            sound.prepare()

    def _unlock_sound(self, _event: Any) -> None:
        if self.app.settings.sound:
            sound.unlock()

    def _visibility_changed(self, event: Any) -> None:
        if not dom.document.hidden and event.type != "pagehide":
            self.app.run(self._wake_lock.hold())
        elif self.match.covered and self.show.scene.viewer is not None:
            # Whoever comes back to the phone, and the app switcher's picture, must see no hand.
            self.restart(changed=False, hide_hand=True)
