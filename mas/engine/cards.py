"""Cards as bits. Bit `13 * suit + rank` is one card, so any set of cards is one integer."""

from collections.abc import Iterator

from mas.engine.errors import excerpt

RANK_LETTERS = "23456789TJQKA"
SUIT_LETTERS = "CDHS"

DECK = (1 << 52) - 1
SUITS = tuple(0x1FFF << 13 * suit for suit in range(4))
RANKS = tuple(sum(1 << 13 * suit + rank for suit in range(4)) for rank in range(13))
ACES = RANKS[-1]

_CODES = tuple(rank + suit for suit in SUIT_LETTERS for rank in RANK_LETTERS)
_CARD_BY_CODE = {code: 1 << index for index, code in enumerate(_CODES)}


class Card(int):
    """One card: a mask with a single bit, which prints as its notation."""

    __slots__ = ()

    def __str__(self) -> str:
        return _CODES[self.bit_length() - 1]

    def __repr__(self) -> str:
        return f"<Card {self}>"

    @property
    def rank(self) -> int:
        """0 for a two, up to 12 for an ace."""
        return rank_of(self)

    @property
    def suit(self) -> int:
        """0 to 3 for clubs, diamonds, hearts and spades."""
        return suit_of(self)


def rank_of(cards: int) -> int:
    """The rank of a card, of a set of equal cards, or of the top of a run."""
    return (cards.bit_length() - 1) % 13


def suit_of(cards: int) -> int:
    """The suit of a card or a run."""
    return (cards.bit_length() - 1) // 13


def lowest(cards: int) -> int:
    return cards & -cards


def ranks_in(cards: int) -> int:
    """One bit for each rank that is among the cards, the twos lowest."""
    return (cards | cards >> 13 | cards >> 26 | cards >> 39) & 0x1FFF


def each(cards: int) -> Iterator[int]:
    """The single cards of a mask, by suit and then rank."""
    while cards:
        card = lowest(cards)
        yield card
        cards ^= card


def cards_in(cards: int) -> tuple[Card, ...]:
    if not isinstance(cards, int) or not 0 <= cards <= DECK:
        raise ValueError(f"{excerpt(cards)} is not a mask of cards")
    return tuple(map(Card, each(cards)))


def successors(cards: int) -> int:
    """The next card up in each card's suit. Nothing follows an ace."""
    return (cards & ~ACES) << 1


def is_run(cards: int) -> bool:
    """Whether the cards are one card, or unbroken in one suit."""
    return cards != 0 and cards & ~successors(cards) == lowest(cards)


def split_runs(cards: int) -> list[int]:
    """The cards as their longest unbroken runs, by suit and then rank."""
    runs: list[int] = []
    for card in each(cards):
        if runs and successors(runs[-1]) & card:
            runs[-1] |= card
        else:
            runs.append(card)
    return runs


def write_cards(cards: int) -> str:
    return " ".join(_CODES[card.bit_length() - 1] for card in each(cards))


def read_card(word: str) -> int | None:
    """The card that a word names, in any letter case and with 10 for T."""
    if card := _CARD_BY_CODE.get(word):
        return card
    return _CARD_BY_CODE.get(word.upper().replace("10", "T")) if word.isascii() else None
