"""The table as a player uses it: it shows the frames that it gets, and turns taps into commands."""

import asyncio
from collections.abc import Callable
from typing import Any

from pyscript import document, window

from mas.app.language.texts import N_, _
from mas.app.language.words import cards_spoken
from mas.app.play import commands, undoing
from mas.app.play.frames import Choice, Cover, Frame
from mas.app.play.turn import Turn, choose_ahead
from mas.engine.cards import lowest
from mas.engine.moves import CHANCE, DONE, PICKUP, Move
from page.browser import dom
from page.shell.part import Page, Part
from page.table import gestures, notes
from page.table.show import Show
from page.table.view import View

_FRAMES_BEFORE_SOUND = 3
_TOASTS = {
    "other_tab": N_("This game went on in another tab. Here is how it stands."),
    "unsaved": N_("Storage is blocked or full, so games are not being saved."),
}


class Table(Part):
    """Its screen sets `send`, and gives it a first frame before the first render."""

    send: Callable[[commands.Command], None]
    view: View

    def __init__(self, app: Page, presented: Callable[[Frame], None]) -> None:
        """`presented` is called with each frame, once its events have been shown."""
        super().__init__(app)
        self._presented = presented
        self._frames: asyncio.Queue[Frame] = asyncio.Queue()
        self._showing: asyncio.Future[None] | None = None

    def receive(self, frame: Frame) -> None:
        if not hasattr(self, "view"):
            self.view = View(self.app, frame, Show(self.app, frame.scene, frame.own))
            self.at_close(self.view.show.close)
        elif frame.cue == "cut":
            self._cut_to(frame)
        self._frames.put_nowait(frame)

    def opened(self) -> None:
        # Large print may change the size of nothing but the supply.
        for part in (".table", ".hand-room", ".supply"):
            self.at_close(dom.watch_size(dom.find(part), self.view.measure).close)
        self.listen(dom.find(".table"), "pointerdown", self._pressed)
        self.listen(document, "click", self._unlock_sound)
        self.listen(document, "visibilitychange", self._visibility_changed)
        self.listen(window, "pagehide", self._visibility_changed)
        self.at_close(dom.WakeLock().release)
        self.add(gestures.Dragging(self.app, self.view, self.drop))
        view = self.view
        if view.frame.cue == "cut" and isinstance(view.frame.prompt, Choice):
            self._begin_turn(view.frame.prompt)  # so the hand is first drawn ready to play
        view.measure()
        if view.turn:
            self._ask(view.turn.question)
        self.start(self._prepare_sound())
        self._showing = self.start(self._show_frames())

    def _cut_to(self, frame: Frame) -> None:
        """Drop whatever was being shown, at once: it may be a hand that has to be hidden."""
        view, self._frames = self.view, asyncio.Queue()
        if frame.scene.viewer != view.show.scene.viewer:
            self.app.forget_announcements()
        view.frame, view.note = frame, None  # a hint names cards of the hand that it was for
        view.turn = view.answered = view.cover = None
        view.ahead, view.undo_note = 0, ""
        view.show.reset(frame.scene)
        if self._showing:
            self._showing.cancel()
            self._showing = self.start(self._show_frames())
            self.app.render()

    async def _show_frames(self) -> None:
        while True:
            frame = await self._frames.get()
            await self._show(frame)
            self._presented(frame)
            self.app.render()

    async def _show(self, frame: Frame) -> None:
        view, show = self.view, self.view.show
        is_asked = frame.step == view.frame.step and (view.turn or view.answered)
        view.frame = frame
        if frame.notice in _TOASTS:
            self.app.toast(_(_TOASTS[frame.notice]))
        elif frame.notice == "undone":
            self._say_of_undo(undoing.TAKEN_BACK)
        elif frame.events:
            view.undo_note = ""
        if not is_asked:
            view.turn = view.answered = view.cover = None
            if frame.cue == "deal":
                await show.deal(frame.events, view.players)
            else:
                await show.play(frame.events, frame.scene.hand, view.players)
            show.scene = frame.scene
            if view.ahead & ~frame.scene.hand:  # skiten or a forced move has taken them
                view.ahead = 0
            await self._prompt(frame)
        if frame.note and not view.answered:
            notes.show(view, frame.note)

    async def _prompt(self, frame: Frame) -> None:
        view, prompt = self.view, frame.prompt
        if isinstance(prompt, Choice):
            turn = self._begin_turn(prompt)
            view.show.signal("turn")
            self._ask(turn.question)
        elif isinstance(prompt, Cover):
            view.show.reset(frame.scene)
            view.cover, view.note = prompt, None
            self.app.forget_announcements()  # some name cards in the last person's hand
            self._ask(_("Pass the phone to {name}").format(name=view.players[prompt.seat].name))
        elif prompt == "watch":
            self.app.render()
            await view.show.pause(view.show.pace.thinking)
            await self.app.attended.wait()
            self.send(commands.Shown(frame.step))
        elif prompt == "over":
            await self.app.attended.wait()

    def _begin_turn(self, choice: Choice) -> Turn:
        view = self.view
        view.show.rest(view.frame.scene)
        view.turn = Turn(view.frame.scene, choice, ahead=view.ahead, drawn=view.show.drawn)
        view.ahead, view.refused, view.focused = 0, 0, lowest(view.turn.selected)
        return view.turn

    def _ask(self, question: str) -> None:
        """Put the keyboard where the next move is made, unless the player has it elsewhere."""
        self.app.render()
        self.app.announce(question)
        if document.activeElement.closest("dialog, .tools-start, .tools-end"):
            return
        can_play = self.view.turn and self.view.turn.playable
        target = '[data-hand] [tabindex="0"]' if can_play else ".moves button:enabled"
        if element := dom.find(target):
            element.focus(preventScroll=True)

    def submit(self, move: int) -> bool:
        view = self.view
        if view.turn is None or self._refused(view.turn, move):
            return False
        view.answered, view.turn, view.note = view.turn, None, None
        self.start(self._send_once_painted(commands.Play(view.frame.step, move)))
        return True

    async def _send_once_painted(self, command: commands.Command) -> None:
        await dom.breathe()
        self.send(command)

    def drop(self, cards: int) -> bool:
        """Cards were dragged to the table. Says whether they were played."""
        turn = self.view.turn
        if turn and self.app.settings.confirm_moves and cards in turn.options:
            turn.selected = cards
            return False
        return self.submit(cards)

    def on_card(self, code: str) -> None:
        view, turn, card = self.view, self.view.turn, int(Move.parse(code))
        if turn is None:
            return
        view.focused = card
        at_once = view.layout.roomy and not self.app.settings.confirm_moves
        if not card & turn.playable:
            self._refused(turn, card)
        elif at_once and turn.stands_alone(card):
            turn.selected = card  # raised at once, though it leaves only when the move is stored
            self.submit(card)
        else:
            turn.tap(card)
            self._selected(turn)

    def on_ahead(self, code: str) -> None:
        """A card was tapped while the others move. It is only selected when the turn comes."""
        view, card = self.view, int(Move.parse(code))
        if view.can_choose_ahead:
            view.ahead, view.focused = choose_ahead(view.show.scene, view.ahead, card), card
            view.show.signal("select")

    def on_widen(self) -> None:
        if (turn := self.view.turn) and turn.wider:
            turn.selected = turn.wider
            self._selected(turn)
            self.app.render()
            dom.find("#main-action").focus()

    def on_play(self) -> None:
        if (turn := self.view.turn) and turn.selected:
            self.submit(turn.selected)

    def on_chance(self) -> None:
        self._submit_or_select(CHANCE)

    def on_pickup(self) -> None:
        self._submit_or_select(PICKUP)

    def on_done(self) -> None:
        self.submit(DONE)

    def on_reveal(self) -> None:
        self.view.cover = None
        self.send(commands.Reveal(self.view.frame.step))

    def on_undo(self) -> None:
        view = self.view
        if view.frame.can_undo:
            self.send(commands.Undo())
        else:
            just_undone = view.undo_note in (undoing.TAKEN_BACK, undoing.ONLY_ONE)
            self._say_of_undo(undoing.why_not(view.frame, just_undone=just_undone))

    def on_hint(self) -> None:
        if self.view.turn:
            self.view.note = notes.thinking
            self.send(commands.Hint(self.view.frame.step))

    def on_give_up(self, seat: int) -> None:
        self.send(commands.GiveUp(seat))

    def on_skip_to_result(self) -> None:
        self.send(commands.Finish())

    def key_pressed(self, event: Any) -> None:
        gestures.press_key(self.app, self.view, event)

    def _submit_or_select(self, move: int) -> None:
        if self.view.turn and self.app.settings.confirm_moves:
            self.view.turn.selected = move
        else:
            self.submit(move)

    def _selected(self, turn: Turn) -> None:
        self.view.refused = 0
        self.view.show.signal("select")
        if turn.selected.bit_count() > 1:
            self.app.announce(_("Selected: {cards}").format(cards=cards_spoken(turn.selected)))

    def _refused(self, turn: Turn, move: int) -> bool:
        refusal = turn.why_not(move)
        self.view.refused = move if refusal else 0
        if refusal:
            self.view.show.signal("refuse")
            self.app.announce(refusal)
        return bool(refusal)

    def _say_of_undo(self, text: str) -> None:
        self.view.undo_note = text
        self.app.announce(_(text))

    def _pressed(self, event: Any) -> None:
        if self.view.is_busy and not event.target.closest('[data-action="ahead"]'):
            self.view.show.skip()

    async def _prepare_sound(self) -> None:
        # Once the deal or the hand is on screen: the compositor keeps the cards flying.
        for _frame in range(_FRAMES_BEFORE_SOUND):
            await dom.breathe()
        if self.app.settings.sound:
            self.app.speaker.prepare()

    def _unlock_sound(self, _event: Any) -> None:
        if self.app.settings.sound:
            self.app.speaker.unlock()

    def _visibility_changed(self, event: Any) -> None:
        is_away = document.hidden or event.type == "pagehide"
        if is_away and self.view.frame.covered and self.view.show.scene.viewer is not None:
            # Whoever comes back to the phone, and the app switcher's picture, must see no hand.
            self._cut_to(self.view.frame.without_hand())
            self.send(commands.Hide())
