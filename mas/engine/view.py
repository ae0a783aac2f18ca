"""What one seat may know. Bots and the page get this, never the game."""

from dataclasses import dataclass

from mas.engine import core
from mas.engine.cards import DECK, Card, cards_in, each, write_cards
from mas.engine.diagram import diagram
from mas.engine.events import Event
from mas.engine.moves import Move
from mas.engine.rules import Rules
from mas.engine.state import COLLECT, NOBODY, Play, State


@dataclass(frozen=True, slots=True, repr=False)
class View:
    """A seat's knowledge, given a perfect memory. Sets of cards other than `hand` are masks."""

    rules: Rules
    seat: int
    dealer: int
    phase: str
    turn: int | None
    loser: int | None
    hand: tuple[Card, ...]
    legal_moves: tuple[Move, ...]  # empty unless it is this seat's turn
    hand_sizes: tuple[int, ...]
    known: tuple[int, ...]  # by seat: this seat's whole hand, and what others were seen to get
    unseen: int  # cards that may be in another hand, the stock or the reserve, or be the trump card
    table: tuple[Play, ...]
    stock_size: int  # the trump card included, until someone keeps it
    reserve_size: int
    keeper: int | None

    piles: tuple[int, ...]
    round_start: int  # where in `table` this round's plays begin
    waiting: tuple[int, ...]  # who plays after `turn` in this round
    addable: int

    trump: int | None
    trump_card: Card | None
    trick_size: int  # how many plays clear the table; 0 while nothing is led
    discards: int

    history: tuple[Event, ...]

    def __repr__(self) -> str:
        return f"<View of seat {self.seat}, holding {write_cards(sum(self.hand)) or 'nothing'}>"

    def __str__(self) -> str:
        return diagram(self.determinize(), hidden=self.unseen)

    @property
    def players(self) -> int:
        return len(self.hand_sizes)

    def determinize(self, order: list[int] | None = None) -> State:
        """A state that fits this view, with the `unseen` cards dealt out sorted, or in `order`."""
        order = order or list(each(self.unseen))
        hands, dealt = list(self.known), 0
        for seat, size in enumerate(self.hand_sizes):
            lacking = size - hands[seat].bit_count()
            hands[seat] |= sum(order[dealt : dealt + lacking])
            dealt += lacking
        state = State(self.rules, hands, self.dealer)
        state.reserve = tuple(order[dealt : dealt + self.reserve_size])
        rest = tuple(order[dealt + self.reserve_size :])
        if self.phase == COLLECT and self.keeper is not None:
            state.trump_card = rest[0]
        else:
            state.stock, state.trump_card = rest, self.trump_card or 0
        if self.phase == COLLECT:
            state.deck = (*order, *cards_in(DECK & ~self.unseen))
        state.phase = self.phase
        state.turn, state.loser = _or_nobody(self.turn), _or_nobody(self.loser)
        state.keeper, state.trump = _or_nobody(self.keeper), _or_nobody(self.trump)
        state.table, state.trick_size = self.table, self.trick_size
        state.piles, state.discards = list(self.piles), self.discards
        state.round_start, state.waiting = self.round_start, self.waiting
        state.addable = self.addable
        state.shown = DECK & ~self.unseen
        return state


def view_of(state: State, seat: int) -> View:
    hand, due, collecting = state.hands[seat], state.turn == seat, state.phase == COLLECT
    visible = state.shown | hand
    return View(
        rules=state.rules,
        seat=seat,
        dealer=state.dealer,
        phase=state.phase,
        turn=or_none(state.turn),
        loser=or_none(state.loser),
        hand=cards_in(hand),
        legal_moves=tuple(map(Move, core.legal_moves(state))) if due else (),
        hand_sizes=tuple(cards.bit_count() for cards in state.hands),
        known=tuple(cards & visible for cards in state.hands),
        unseen=DECK & ~visible,
        table=state.table,
        stock_size=len(state.stock),
        reserve_size=len(state.reserve),
        keeper=or_none(state.keeper),
        piles=tuple(state.piles),
        round_start=state.round_start,
        waiting=state.waiting,
        addable=state.addable if due else 0,
        trump=or_none(state.trump),
        trump_card=None if collecting or not state.trump_card else Card(state.trump_card),
        trick_size=state.trick_size if state.table else 0,
        discards=state.discards,
        history=tuple(state.log or ()),
    )


def or_none(value: int) -> int | None:
    return None if value == NOBODY else value


def _or_nobody(value: int | None) -> int:
    return NOBODY if value is None else value
