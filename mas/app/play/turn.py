"""A person's turn: what they are asked, what they have selected, and why a card won't do."""

from collections.abc import Sequence
from functools import reduce
from operator import or_

from mas.app.language.texts import _
from mas.app.language.words import cards_text, explain, rank_name, with_cards
from mas.app.play.frames import Choice
from mas.app.play.scene import Scene
from mas.engine import collecting, core
from mas.engine.cards import DECK, lowest, rank_of
from mas.engine.errors import Reason
from mas.engine.moves import CHANCE, DONE, PICKUP
from mas.engine.shedding import split_pickup
from mas.engine.state import COLLECT


def choose_ahead(scene: Scene, chosen: int, card: int) -> int:
    """What is chosen after a tap while the others move. It may be anything that could be led."""
    leading = scene._replace(table=(), round_start=0).own_state(addable=0)
    return _after_tap(chosen & scene.hand, card, core.legal_moves(leading))


class Turn:
    def __init__(self, scene: Scene, choice: Choice, *, ahead: int = 0, drawn: int = 0) -> None:
        """`ahead` was chosen while the others moved, and `drawn` has just come from the stock."""
        assert scene.viewer is not None
        self.scene, self.seat = scene, scene.viewer
        self.options, self.task = choice
        self.playable = reduce(or_, self.options, 0) & DECK
        self.drawn = drawn & scene.hand if DONE in self.options else 0
        # A lesson keeps its card to add selected, or "End turn" would be the only button.
        self._preset = self.task.move if self.task and DONE in self.options else 0
        # Nothing or a legal move: cards, or `chance` or `pickup` waiting to be confirmed.
        self.selected = self._preset or (ahead if ahead in self.options else 0)
        self._state = scene.own_state(addable=self.playable * (DONE in self.options))

    def tap(self, card: int) -> None:
        cards = self.selected & self.playable
        self.selected = _after_tap(cards, card, self.options) or self._preset

    def stands_alone(self, card: int) -> bool:
        """Whether there is only one way to play this card."""
        return _widest(card, self.options) == card

    @property
    def wider(self) -> int:
        """The whole set or run that the selection is a part of, or 0."""
        if not self.selected & self.playable:
            return 0
        widest = _widest(self.selected, self.options)
        return 0 if widest == self.selected else widest

    @property
    def must_match(self) -> bool:
        playing = self.scene.phase == COLLECT and DONE not in self.options
        return playing and bool(collecting.must_match(self._state))

    @property
    def would_pick_up(self) -> int:
        return split_pickup(self.scene.table, self.scene.rules)[0] if PICKUP in self.options else 0

    @property
    def is_forced(self) -> bool:
        return len(self.options) == 1 and DONE not in self.options

    def passes_to(self, people: Sequence[int]) -> int | None:
        """Which of these people is next once this turn ends, if that is certain and another."""
        scene = self.scene
        order = list(scene.expected)
        if not order:
            plays = scene.table[scene.round_start :]
            order = collecting.tied_seats(plays, scene.rules.replay)
            if not order:
                winner, seats = max(plays, key=lambda play: rank_of(play[1]))[0], len(scene.piles)
                order = [(winner + step) % seats for step in range(seats)]
        following = next((seat for seat in order if seat in people), self.seat)
        is_certain = scene.stock_size > 1  # after that, hands run out and the phase may end
        return following if is_certain and following != self.seat else None

    def why_not(self, move: int) -> str:
        """In a few words, why this can't be played; empty if it can."""
        if move not in self.options:
            error = None if self.options == (DONE,) else core.why_illegal(self._state, move)
            return explain(error) if error else _(Reason.NOTHING_TO_ADD.value)
        if self.task is None or move == self.task.move:
            return ""
        if self.task.nudge:
            return with_cards(self.task.nudge)
        return _("Allowed, but try {cards} this time").format(cards=cards_text(self.task.move))

    @property
    def question(self) -> str:
        if self.task:
            return with_cards(self.task.text)
        if DONE in self.options:
            if not self.playable and self.drawn:
                return _("You drew {cards}").format(cards=cards_text(self.drawn))
            if not self.playable:
                return _("End your turn when you are ready")
            return _("Add {cards}, or end your turn").format(cards=cards_text(self.playable))
        return self._collecting_question() if self.scene.phase == COLLECT else self._shed_question()

    def _collecting_question(self) -> str:
        plays = [cards for _seat, cards in self.scene.table[self.scene.round_start :]]
        if not plays:
            if CHANCE in self.options:
                return _("You lead: play a card, or chance")
            return _("You lead: play a card")
        if self.must_match:
            return _("You must match the {rank}").format(rank=rank_name(rank_of(self.playable)))
        best = lowest(max(plays, key=rank_of))
        return _("Your turn. Highest so far: {cards}").format(cards=cards_text(best))

    def _shed_question(self) -> str:
        if not self.scene.table:
            if self.scene.rules.runs:
                return _("You lead: play a card or a run")
            return _("You lead: play a card")
        top = cards_text(self.scene.table[-1][1])
        if self.playable:
            return _("Beat {cards}, or pick up").format(cards=top)
        return _("You can’t beat {cards}").format(cards=top)


def _after_tap(selection: int, card: int, options: Sequence[int]) -> int:
    """A tap adds a card, with those between if they make a run, or takes it away again."""
    if card & selection:
        rest = selection ^ card
        return rest if not rest or rest in options else card
    wanted = selection | card
    return min(
        (move for move in options if move & wanted == wanted), key=int.bit_count, default=card
    )


def _widest(selection: int, options: Sequence[int]) -> int:
    """The largest set or run that contains the selection."""
    return max((move for move in options if move & selection == selection), key=int.bit_count)
