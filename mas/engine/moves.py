"""Moves and their notation. A move is the mask of its cards, or a bit above the deck."""

from functools import lru_cache

from mas.engine.cards import DECK, Card, cards_in, read_card, write_cards
from mas.engine.errors import IllegalMove, Reason, UnreadableMove, excerpt

CHANCE = 1 << 52
DONE = 1 << 53
PICKUP = 1 << 54

_WORD_BY_MOVE = {CHANCE: "chance", DONE: "done", PICKUP: "pickup"}
_MOVE_BY_WORD = {word: move for move, word in _WORD_BY_MOVE.items()}


class Move(int):
    """A move that prints as its notation."""

    __slots__ = ()

    def __str__(self) -> str:
        return _WORD_BY_MOVE.get(self) or write_cards(self & DECK)

    def __repr__(self) -> str:
        return f"<Move {self}>"

    @property
    def cards(self) -> tuple[Card, ...]:
        """The cards played from the hand; none for `chance`, `done` and `pickup`."""
        return cards_in(self & DECK)

    @staticmethod
    @lru_cache(maxsize=1024)  # room for every set and run, as records write them
    def parse(text: str) -> "Move":
        """Read a move in any letter case, order and spacing."""
        words = text.split(maxsplit=52)
        if not words:
            raise UnreadableMove(Reason.UNREADABLE, text=excerpt(text))
        if len(words) == 1 and (named := _MOVE_BY_WORD.get(words[0].lower())):
            return Move(named)
        cards = 0
        for word in words:
            card = read_card(word)
            if card is None:
                raise UnreadableMove(Reason.UNREADABLE, text=excerpt(word))
            if card & cards:
                raise IllegalMove(Reason.REPEATED_CARD, cards=Move(card))
            cards |= card
        return Move(cards)


def refusal(reason: Reason, cards: int = 0) -> IllegalMove:
    """The error for a reason, with the cards that its message names."""
    return IllegalMove(reason, cards=Move(cards))
