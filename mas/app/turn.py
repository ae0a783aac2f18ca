"""A person's turn: what they are asked, what they have selected, and why a card won't do."""

from mas.app import selection
from mas.app.match import Match
from mas.app.texts import _
from mas.app.words import cards_text, explain, rank_name
from mas.engine.cards import lowest, rank_of
from mas.engine.errors import IllegalMove, Reason
from mas.engine.moves import CHANCE, DONE, PICKUP, Move
from mas.engine.shedding import split_pickup
from mas.engine.state import COLLECT


class Turn:
    def __init__(self, match: Match, seat: int) -> None:
        self.seat = seat
        self.view = match.game.view(seat)
        self.options = match.options()
        self.playable = selection.playable(self.options)
        self.selected = 0  # cards, or `chance` or `pickup` waiting to be confirmed
        self._game = match.game
        self._lingering = match.lingering is not None

    def tap(self, card: int) -> None:
        cards = self.selected & self.playable
        self.selected = selection.after_tap(cards, card, self.options)

    def stands_alone(self, card: int) -> bool:
        """Whether there is only one way to play this card."""
        return selection.widest(card, self.options) == card

    @property
    def wider(self) -> int:
        """The whole set or run that the selection is a part of, or 0."""
        if not self.selected & self.playable:
            return 0
        widest = selection.widest(self.selected, self.options)
        return 0 if widest == self.selected else widest

    @property
    def must_match(self) -> bool:
        view, rank = self.view, rank_of(self.playable)
        if view.phase != COLLECT or view.rules.collect != "round" or DONE in self.options:
            return False
        return any(rank_of(cards) == rank for _seat, cards in view.table[view.round_start :])

    @property
    def would_pick_up(self) -> int:
        return split_pickup(self.view.table, self.view.rules)[0] if PICKUP in self.options else 0

    def why_not(self, move: int) -> str:
        """In a few words, why this can't be played; empty if it can."""
        if move in self.options:
            return ""
        if self._lingering:
            return _(Reason.NOTHING_TO_ADD.value)
        try:
            self._game.check(Move(move))
        except IllegalMove as error:
            return explain(error)
        return ""

    @property
    def question(self) -> str:
        if DONE in self.options:
            if not self.playable:
                return _("Nothing to add: end your turn")
            return _("Add {cards}, or end your turn").format(cards=cards_text(self.playable))
        return self._collecting_question() if self.view.phase == COLLECT else self._shed_question()

    def _collecting_question(self) -> str:
        plays = [cards for _seat, cards in self.view.table[self.view.round_start :]]
        if not plays:
            if CHANCE in self.options:
                return _("You lead: play a card, or chance")
            return _("You lead: play a card")
        if self.must_match:
            return _("You must match the {rank}").format(rank=rank_name(rank_of(self.playable)))
        best = lowest(max(plays, key=rank_of))
        return _("Your turn. Highest so far: {cards}").format(cards=cards_text(best))

    def _shed_question(self) -> str:
        if not self.view.table:
            if self.view.rules.runs:
                return _("You lead: play a card or a run")
            return _("You lead: play a card")
        top = cards_text(self.view.table[-1][1])
        if self.playable:
            return _("Beat {cards}, or pick up").format(cards=top)
        return _("You can’t beat {cards}").format(cards=top)
