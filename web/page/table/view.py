"""What the table has on it at this moment, and how that is put together on screen."""

from collections.abc import Callable, Collection

from pyscript import window

from mas.app.language.texts import _
from mas.app.language.words import VARIANT_NAMES, cards_text
from mas.app.play.frames import Cover, Frame
from mas.app.play.hand_layout import Layout, lay_out
from mas.app.play.narration import move_told
from mas.app.play.turn import Turn
from mas.app.seats import Player, cast
from mas.engine.events import Event
from mas.engine.moves import DONE, PICKUP
from mas.engine.state import COLLECT
from page.browser import dom
from page.shell.part import Page
from page.table import board, hand
from page.table.show import Show
from page.ui.markup import Content, Markup, h, steady
from page.ui.widgets import button, icon, icon_button, remembered, with_pips

_cast = remembered(cast)


class View:
    def __init__(self, app: Page, frame: Frame, show: Show) -> None:
        self.frame, self.show = frame, show
        self.turn: Turn | None = None
        self.answered: Turn | None = None  # the hand stays as it was until the move is stored
        self.cover: Cover | None = None
        # A tip or a hint, above the hand. It is a function, so that it follows the language.
        self.note: Callable[[], Content] | None = None
        self.missing: Collection[int] = ()  # the seats whose phones can't be reached
        self.refused = 0  # the move that was just tried in vain
        self.undo_note = ""  # untranslated; it stands for the last move until the next
        self.ahead = 0  # the cards chosen while the others move
        self.focused = 0
        self._app = app
        self._room = (0, 0)  # for the hand
        self._is_ring = False

    @property
    def players(self) -> tuple[Player, ...]:
        return _cast(self.frame.seats)

    @property
    def is_busy(self) -> bool:
        """Whether the table is waiting for nobody's tap."""
        return self.turn is None and self.cover is None

    @property
    def can_choose_ahead(self) -> bool:
        return self.is_busy and self.answered is None and len(self.frame.own) == 1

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
        room = dom.find(".hand-room")
        ring_from = int(window.getComputedStyle(room).getPropertyValue("--ring-from"))
        found = (room.clientWidth, room.clientHeight), len(self.frame.seats) >= ring_from
        if found != (self._room, self._is_ring):
            self._room, self._is_ring = found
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
        scene, players = self.show.scene, self.players
        note = note or (self.note() if self.note else None)
        marked = self.turn.would_pick_up if self.turn and not self.turn.selected & ~PICKUP else 0
        public = h(
            "div.board",
            h("h1.unseen", VARIANT_NAMES[scene.rules.variant], tabindex=-1),
            h("div.tools-start", tools),
            board.supply(scene),
            h("div.tools-end", self._end_tools()),
            [seating, board.trick(scene, players, marked)]
            if seating
            else self._seating(players, marked),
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
            data_few=bool(self.layout.places) and not self.layout.grid,
            data_state="busy" if self.is_busy else "turn" if self.turn else "cover",
        )

    def helpers(self) -> Content:
        """Undo and the hint, for the screens that have them."""
        alone = len(self.frame.own) == 1
        label = _("Undo") if alone else _("Take back")
        return [
            (self._app.settings.undo or not alone)
            and icon_button(icon("undo-2"), label, "undo", aria_disabled=not self.frame.can_undo),
            icon_button(icon("lightbulb"), _("Hint"), "hint", disabled=self.turn is None),
        ]

    def _seating(self, players: tuple[Player, ...], marked: int) -> Markup:
        show = self.show
        moods = show.banter.moods if self._app.settings.banter else {}
        said = {show.remark.seat: _(show.remark.text)} if show.remark else {}
        presences = tuple(
            board.Presence(moods.get(seat), said.get(seat, ""), seat in self.missing)
            for seat in range(len(players))
        )
        first = next(iter(self.frame.own), 0)
        return board.seating(
            show.scene, players, presences, marked, first=first, ring=self._is_ring
        )

    def _end_tools(self) -> Content:
        audible = self._app.settings.sound
        speaker = icon("volume-2") if audible else icon("volume-x")
        return [
            icon_button(icon("history"), _("Last trick"), "open", "last_trick"),
            icon_button(speaker, _("Sound"), "toggle", "sound", aria_pressed=audible),
        ]

    def _prompt(self, players: tuple[Player, ...]) -> Markup:
        turn, text, wider = self.turn, "", 0
        if turn:
            text, wider = turn.why_not(self.refused) if self.refused else turn.question, turn.wider
        elif self.ahead:
            text = _("{cards} waits for your turn").format(cards=cards_text(self.ahead))
        name = players[turn.seat].name if turn and len(self.frame.own) > 1 else ""
        news = _last_move(() if self.cover else self.show.scene.last_move, players)
        return h(
            "div.prompt.refusal" if turn and self.refused else "div.prompt",
            h("p.undo-note", icon("undo-2"), " ", _(self.undo_note)) if self.undo_note else news,
            h("p.asking", name and h("b", name, " · "), with_pips(text)),
            wider > 0 and button(_("All {count}").format(count=wider.bit_count()), "widen"),
        )

    def _dock(self, players: tuple[Player, ...]) -> Content:
        show, scene = self.show, self.show.scene
        seat = None if self.cover else scene.viewer
        return [
            h("div.hand-room", seat is not None and self._hand(), id="hand-room"),
            seat is not None
            and scene.phase == COLLECT
            and hand.own_pile(scene.piles[seat].bit_count(), scene.short_by(seat)),
            hand.cover(self.cover.news, players, self.cover.seat) if self.cover else None,
            hand.banner(show.moment, players, self.frame.own) if show.moment else None,
        ]

    def _hand(self) -> Markup:
        turn = self.turn or self.answered
        # A touch that began as a choice ahead can't end as a move: they are different controls.
        action = "card" if self.turn else "ahead" if self.can_choose_ahead else ""
        raised = turn.selected if turn else self.ahead
        trump = self.show.scene.trump
        return hand.hand(
            self.layout, trump, turn, raised=raised, focused=self.tab_stop, action=action
        )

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
        return hand.move_buttons(self.turn, scene.phase, self.ahead, self._ending())

    def _ending(self) -> str:
        turn = self.turn
        seat = turn.passes_to(self.frame.own) if turn and DONE in turn.options else None
        if seat is None:
            return _("End turn")
        return _("Pass to {name}").format(name=self.players[seat].name)


@remembered
def _last_move(events: tuple[Event, ...], players: tuple[Player, ...]) -> Markup:
    return h("p.last-move", with_pips(move_told(events, players)))
