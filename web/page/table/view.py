"""What the table has on it at this moment, and how that is put together on screen."""

from mas.app.language.texts import _
from mas.app.language.words import VARIANT_NAMES
from mas.app.play.frames import Cover, Frame
from mas.app.play.hand_layout import Layout, lay_out
from mas.app.play.narration import sentence
from mas.app.play.turn import Turn
from mas.app.seats import Player, cast
from mas.engine.moves import PICKUP
from mas.engine.state import COLLECT
from page.browser import dom
from page.shell.part import Page
from page.table import board, hand
from page.table.show import Show
from page.ui.markup import Content, Markup, h, steady
from page.ui.widgets import button, icon, icon_button, with_pips


class View:
    def __init__(self, app: Page, frame: Frame, show: Show) -> None:
        self.frame, self.show = frame, show
        self.turn: Turn | None = None
        self.answered: Turn | None = None  # the hand stays as it was until the move is stored
        self.cover: Cover | None = None
        self.note: Content = None  # a tip or a hint, above the hand
        self.refusal = ""
        self.focused = 0
        self._app = app
        self._room = (0, 0)  # for the hand

    @property
    def players(self) -> tuple[Player, ...]:
        return cast(self.frame.seats)

    @property
    def is_busy(self) -> bool:
        """Whether the table is waiting for nobody's tap."""
        return self.turn is None and self.cover is None

    @property
    def layout(self) -> Layout:
        scene = self.show.scene
        joined = scene.rules.collect == "round" if scene.phase == COLLECT else scene.rules.runs
        return lay_out(scene.hand if self._room[0] else 0, scene.trump, joined, *self._room)

    @property
    def tab_stop(self) -> int:
        """The card where the keyboard enters the hand."""
        cards = [place.card for place in self.layout.places]
        turn = self.turn or self.answered
        playable = [card for card in cards if turn and card & turn.playable]
        return self.focused if self.focused in cards else next(iter(playable + cards), 0)

    def measure(self) -> None:
        dock = dom.find(".dock")
        self._room = (dock.clientWidth, dock.clientHeight)
        self._app.render()

    def render(
        self,
        tools: Content,
        helpers: Content,
        *,
        seating: Content = None,
        note: Content = None,
        moves: Content = None,
    ) -> Markup:
        """A screen gives its own round buttons, and may replace some of the table's parts."""
        scene, players, note = self.show.scene, self.players, note or self.note
        marked = self.turn.would_pick_up if self.turn and not self.turn.selected & ~PICKUP else 0
        public = h(
            "div.board",
            h("h1.unseen", VARIANT_NAMES[scene.rules.variant], tabindex=-1),
            h("div.tools-start", tools),
            board.supply(scene),
            h("div.tools-end", self._end_tools()),
            seating or board.seats(scene, players),
            board.trick(scene, players, marked),
            h("div.note-row", note and h("div.note", note, role="status")),
            id="board",
        )
        return h(
            "main.table.cloth",
            steady(public),
            self._prompt(players),
            h("div.dock", self._dock(players)),
            h("div.actions", helpers, h("div.moves", moves or self._moves())),
            data_phase=scene.phase,
            data_state="busy" if self.is_busy else "turn" if self.turn else "cover",
        )

    def helpers(self) -> Content:
        """Undo and the hint, for the screens that have them."""
        alone = len(self.frame.own) == 1
        label = _("Undo") if alone else _("Take back")
        return [
            (self._app.settings.undo or not alone)
            and icon_button(icon("undo-2"), label, "undo", disabled=not self.frame.can_undo),
            icon_button(icon("lightbulb"), _("Hint"), "hint", disabled=self.turn is None),
        ]

    def _end_tools(self) -> Content:
        audible = self._app.settings.sound
        return [
            icon_button(icon("history"), _("Last trick"), "last_trick"),
            icon_button(
                icon("volume-2") if audible else icon("volume-x"),
                _("Sound"),
                "mute",
                aria_pressed=audible,
            ),
        ]

    def _prompt(self, players: tuple[Player, ...]) -> Markup:
        turn, text, wider = self.turn, "", 0
        if turn:
            text, wider = self.refusal or turn.question, turn.wider
        elif self.show.event and not self.show.in_moment:
            text = sentence(self.show.event, players)
        name = players[turn.seat].name if turn and len(self.frame.own) > 1 else ""
        return h(
            "div.prompt.refusal" if turn and self.refusal else "div.prompt",
            h("p", name and h("b", name, " · "), with_pips(text)),
            wider > 0 and button(_("All {count}").format(count=wider.bit_count()), "widen"),
        )

    def _dock(self, players: tuple[Player, ...]) -> Content:
        show, turn = self.show, self.turn or self.answered
        if self.cover:
            return hand.cover(self.cover.news, players, self.cover.seat)
        return [
            show.scene.viewer is not None
            and hand.hand(self.layout, show.scene.trump, turn, self.tab_stop, live=bool(self.turn)),
            hand.banner(show.event, players) if show.event and show.in_moment else None,
        ]

    def _moves(self) -> Content:
        scene = self.show.scene
        if self.cover:
            return [
                h("span", id="other-action"),
                button([icon("eye"), _("Show")], "reveal", look="primary", id="main-action"),
            ]
        if all(scene.is_out(seat) for seat, at in enumerate(self.frame.seats) if at.is_person):
            label = [icon("skip-forward"), _("Skip to the result")]
            return button(label, "skip_to_result", look="primary", id="skip-action")
        return hand.move_buttons(self.turn, scene.phase)
