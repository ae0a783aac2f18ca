"""How the table is put together on screen."""

from mas.app.hand_layout import Layout, lay_out
from mas.app.narration import sentence, since_last_turn
from mas.app.scene import Scene
from mas.app.seats import Player, cast
from mas.app.texts import _
from mas.app.words import VARIANT_NAMES
from mas.engine.moves import PICKUP
from mas.engine.state import COLLECT
from page import dom
from page.markup import Content, Markup, h, steady
from page.shell import Shell
from page.table import board, hand
from page.table.flow import Flow
from page.widgets import button, icon, icon_button, with_pips


class TableView(Flow):
    def __init__(self, app: Shell) -> None:
        super().__init__(app)
        self.note: Content = None  # a tip, hint or lesson text, above the hand
        self.refusal = ""
        self.focused = 0
        self._room = (0, 0)  # for the hand

    def opened(self) -> None:
        self.at_close(dom.watch_size(dom.find(".dock"), self._measure))
        self._measure()
        super().opened()

    def restart(self, *, changed: bool = True, hide_hand: bool = False) -> None:
        self.note = None  # a hint names cards of the hand that it was for
        super().restart(changed=changed, hide_hand=hide_hand)

    @property
    def layout(self) -> Layout:
        scene, rules = self.show.scene, self.match.game.rules
        joined = rules.collect == "round" if scene.phase == COLLECT else rules.runs
        return lay_out(scene.hand if self._room[0] else 0, scene.trump, joined, *self._room)

    @property
    def tab_stop(self) -> int:
        """The card where the keyboard enters the hand."""
        cards = [place.card for place in self.layout.places]
        turn = self.turn or self.answered
        playable = [card for card in cards if turn and card & turn.playable]
        return self.focused if self.focused in cards else next(iter(playable + cards), 0)

    def render(self) -> Markup:
        scene, players = self.show.scene, cast(self.match.seats)
        marked = self.turn.would_pick_up if self.turn and not self.turn.selected & ~PICKUP else 0
        public = h(
            "div.board",
            h("h1.unseen", VARIANT_NAMES[scene.rules.variant], tabindex=-1),
            h("div.tools-start", self.start_tools()),
            board.supply(scene),
            h("div.tools-end", self._end_tools()),
            self.seating(scene, players),
            board.trick(scene, players, marked),
            h("div.note-row", self.note and h("div.note", self.note, role="status")),
            id="board",
        )
        return h(
            "main.table.cloth",
            steady(public),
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
            h("p", name and h("b", name, " · "), with_pips(text)),
            wider > 0 and button(_("All {count}").format(count=wider.bit_count()), "widen"),
        )

    def _dock(self, players: tuple[Player, ...]) -> Content:
        show, seat = self.show, self.covered_for
        if seat is not None:
            return hand.cover(since_last_turn(self.match.shown_history(), seat), players, seat)
        return [
            show.scene.viewer is not None
            and hand.hand(
                self.layout,
                show.scene.trump,
                self.turn or self.answered,
                self.tab_stop,
                live=bool(self.turn),
            ),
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

    def _measure(self) -> None:
        dock = dom.find(".dock")
        self._room = (dock.clientWidth, dock.clientHeight)
        self.app.render()
