"""The table as a screen: how it is put together, and what taps on it do."""

from collections.abc import Callable
from typing import Any

import js

from mas.app.hand_layout import Layout, lay_out
from mas.app.narration import sentence, since_last_turn
from mas.app.scene import Scene
from mas.app.seats import Player, cast
from mas.app.texts import _
from mas.app.turn import Turn
from mas.app.words import VARIANT_NAMES, cards_spoken
from mas.engine.moves import CHANCE, DONE, PICKUP, Move
from mas.engine.state import COLLECT
from page import dom, sound
from page.markup import Content, Markup, h
from page.shell import Shell
from page.table import board, gestures, hand
from page.table.flow import Flow
from page.widgets import button, icon, icon_button, with_pips


class Table(Flow):
    def __init__(self, app: Shell) -> None:
        super().__init__(app)
        self.note: Content = None  # a tip, hint or lesson text, above the hand
        self.refusal = ""
        self.focused = 0
        self.dragging = gestures.Dragging(self)
        self._room = (0, 0)  # for the hand
        self._wake_lock = dom.WakeLock()
        self._stops: list[Callable[[], None]] = []

    def opened(self) -> None:
        self._stops = [
            dom.watch_size(dom.find(".dock"), self._measure),
            dom.listen(dom.find(".table"), "pointerdown", self._pressed),
            dom.listen(dom.document, "click", self._unlock_sound),
            dom.listen(dom.document, "visibilitychange", self._visibility_changed),
            dom.listen(js.window, "pagehide", self._visibility_changed),
        ]
        self._measure()
        self.app.run(self._wake_lock.hold())
        super().opened()

    def close(self) -> None:
        for stop in self._stops:
            stop()
        self.dragging.end()
        self._wake_lock.release()
        super().close()

    async def back(self) -> None:
        if self.is_saved:
            self.stop_work()
            await self.app.library.leave_game()
        await super().back()

    # What is shown

    @property
    def layout(self) -> Layout:
        scene, rules = self.show.scene, self.match.game.rules
        joined = rules.collect == "round" if scene.phase == COLLECT else rules.runs
        return lay_out(scene.hand if self._room[0] else 0, scene.trump, joined, *self._room)

    @property
    def tab_stop(self) -> int:
        """The card where the keyboard enters the hand."""
        cards = [place.card for place in self.layout.places]
        playable = [card for card in cards if self.turn and card & self.turn.playable]
        return self.focused if self.focused in cards else next(iter(playable + cards), 0)

    def render(self) -> Markup:
        scene, players = self.show.scene, cast(self.match.seats)
        marked = self.turn.would_pick_up if self.turn and not self.turn.selected & ~PICKUP else 0
        return h(
            "main.table.cloth",
            h("h1.unseen", VARIANT_NAMES[scene.rules.variant], tabindex=-1),
            h("div.tools-start", self.start_tools()),
            board.supply(scene),
            h("div.tools-end", self._end_tools()),
            self.seating(scene, players),
            board.trick(scene, players, marked),
            h("div.note-row", self.note and h("div.note", self.note, role="status")),
            self._prompt(players),
            h("div.dock", self._dock(players)),
            h("div.actions", self.helpers(), h("div.moves", self.moves(players))),
            data_phase=scene.phase,
            data_state="busy" if self.is_busy else "turn" if self.turn else "cover",
        )

    def seating(self, scene: Scene, players: tuple[Player, ...]) -> Content:
        return board.seats(scene, players)

    def start_tools(self) -> Content:
        # With everyone's hand open to all, there is little to remember; one button is enough.
        extra: Content = None
        if self.match.open_hands and len(self.match.people) > 1:
            extra = icon_button(icon("eye"), _("Open hands"), "open_hands")
        elif self.app.settings.memory_aid:
            extra = icon_button(icon("brain"), _("Memory aid"), "memory")
        return [icon_button(icon("menu"), _("Menu"), "menu"), extra]

    def _end_tools(self) -> Content:
        audible = self.app.settings.sound
        return [
            icon_button(icon("history"), _("Last trick"), "last_trick"),
            icon_button(
                icon("volume-2") if audible else icon("volume-x"),
                _("Sound"),
                "mute",
                aria_pressed=audible,
            ),
        ]

    def helpers(self) -> Content:
        """The round buttons beside the moves."""
        match, alone = self.match, len(self.match.people) == 1
        label = _("Undo") if alone else _("Take back")
        return [
            (self.app.settings.undo or not alone)
            and icon_button(icon("undo-2"), label, "undo", disabled=not match.can_undo),
            icon_button(icon("lightbulb"), _("Hint"), "hint", disabled=self.turn is None),
        ]

    def _prompt(self, players: tuple[Player, ...]) -> Markup:
        turn, text, wider = self.turn, "", 0
        if turn:
            text, wider = self.refusal or turn.question, turn.wider
        elif self.show.event and not self.show.in_moment:
            text = sentence(self.show.event, players)
        name = players[turn.seat].name if turn and len(self.match.people) > 1 else ""
        return h(
            "div.prompt.refusal" if turn and self.refusal else "div.prompt",
            h("p", name and h("b", name, ": "), with_pips(text)),
            wider > 0 and button(_("All {count}").format(count=wider.bit_count()), "widen"),
        )

    def _dock(self, players: tuple[Player, ...]) -> Content:
        show, seat = self.show, self.covered_for
        if seat is not None:
            return hand.cover(since_last_turn(self.match.shown_history(), seat), players, seat)
        raised = self.turn.selected if self.turn else self.made
        return [
            show.scene.viewer is not None
            and hand.hand(self.layout, show.scene.trump, self.turn, raised, self.tab_stop),
            hand.banner(show.event, players) if show.event and show.in_moment else None,
        ]

    def moves(self, players: tuple[Player, ...]) -> Content:
        scene = self.show.scene
        if self.covered_for is not None:
            # Where Play will be, so that a double tap can't make a move.
            return [
                h("span", id="other-action"),
                button([icon("eye"), _("Show")], "reveal", look="primary", id="main-action"),
            ]
        if all(scene.is_out(seat) for seat in self.match.people):
            label = [icon("skip-forward"), _("Skip to the result")]
            return button(label, "skip_to_result", look="primary", id="skip-action")
        return hand.move_buttons(self.turn, scene.phase)

    def turn_began(self, turn: Turn) -> None:
        self.refusal, self.focused = "", 0
        self.app.render()
        self.show.signal("turn")
        self.app.announce(turn.question)
        if self.is_saved and self.app.settings.tips:
            from page.table.tips import offer_tip  # not needed to start a game

            self.start(offer_tip(self, turn))
        self._rescue_focus()

    def cover_fell(self, seat: int) -> None:
        self.note = None
        self.app.forget_announcements()  # some name cards in the last person's hand
        self.app.render()
        name = cast(self.match.seats)[seat].name
        self.app.announce(_("Pass the phone to {name}").format(name=name))
        self._rescue_focus()

    def _rescue_focus(self) -> None:
        """Put the keyboard where the next move is made, unless the player has it elsewhere."""
        active = dom.document.activeElement
        if active.closest("dialog, .tools-start, .tools-end"):
            return
        can_play = self.turn and self.turn.playable
        target = '[data-hand] [tabindex="0"]' if can_play else ".moves button:enabled"
        if element := dom.find(target):
            element.focus(preventScroll=True)

    # What taps do

    def objection(self, turn: Turn, move: int) -> str:
        """Why a move is refused; empty if it isn't."""
        return turn.why_not(move)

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
            self.note = None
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
        if self.turn and self.app.settings.confirm_moves and self.turn.selected != move:
            self.turn.selected = move
        else:
            self.submit(move)

    def _selected(self, turn: Turn) -> None:
        self.refusal = ""
        self.show.signal("select")
        if turn.selected.bit_count() > 1:
            self.app.announce(_("Selected: {cards}").format(cards=cards_spoken(turn.selected)))

    def _refused(self, turn: Turn, move: int) -> bool:
        self.refusal = self.objection(turn, move)
        if self.refusal:
            self.show.signal("refuse")
            self.app.announce(self.refusal)
        return bool(self.refusal)

    def _pressed(self, event: Any) -> None:
        if self.is_busy:
            self.show.skip()
        self.dragging.pressed(event)

    def _unlock_sound(self, _event: Any) -> None:
        if self.app.settings.sound:
            sound.unlock()

    def _measure(self) -> None:
        dock = dom.find(".dock")
        self._room = (dock.clientWidth, dock.clientHeight)
        self.app.render()

    def _visibility_changed(self, event: Any) -> None:
        if not dom.document.hidden and event.type != "pagehide":
            self.app.run(self._wake_lock.hold())
        elif self.match.covered and self.show.scene.viewer is not None:
            # Whoever comes back to the phone, and the app switcher's picture, must see no hand.
            self.note = None
            self.restart(changed=False, hide_hand=True)
