"""Errors whose messages a page can translate."""

from enum import Enum


def N_(message: str) -> str:
    """Mark a text for the catalogues; it is translated where it is shown."""
    return message


def excerpt(value: object) -> str:
    """Enough of a bad value to recognise it by, however large it is."""
    if isinstance(value, list | tuple | dict):
        return "{…}" if isinstance(value, dict) else "[…]"
    if isinstance(value, int) and value.bit_length() > 64:
        return "…"
    text = str(value)
    return text if len(text) <= 30 else text[:30] + "…"


class MasError(ValueError):
    """Bad input. `template` is the English text, and `details` fill its placeholders."""

    def __init__(self, template: str, /, **details: object) -> None:
        super().__init__(template)
        self.template = template
        self.details = details

    def __str__(self) -> str:
        return self.template.format(**self.details)


class Reason(Enum):
    """Why a move is refused."""

    UNREADABLE = N_("“{text}” is not a card or a move")
    REPEATED_CARD = N_("{cards} is named twice")
    GAME_OVER = N_("The game is over")
    NOT_HELD = N_("You don’t hold {cards}")
    MIXED_RANKS = N_("Cards played together must have the same rank")
    ONE_CARD_ONLY = N_("Play one card at a time")
    MUST_MATCH = N_("You have {cards}: you must match")
    MUST_ADD_DRAWN = N_("You can only add {cards}, or end your turn")
    NOTHING_TO_ADD = N_("There is nothing to add")
    STOCK_TOO_SMALL = N_("The trump card can’t be chanced")
    STOCK_EMPTY = N_("The stock is empty")
    NO_PICKUP_YET = N_("Nothing is picked up while collecting")
    LEADER_MUST_PLAY = N_("You lead: there is nothing to pick up")
    NOT_A_RUN = N_("A run is unbroken and in one suit")
    TOO_LOW = N_("Too low to beat {cards}")
    WRONG_SUIT = N_("Beat {cards} in the same suit or with a trump")
    ONLY_TRUMP_BEATS = N_("Only a higher trump beats {cards}")
    CAN_BEAT_IN_SUIT = N_("No trumping while you can beat with {cards}")
    HOLDS_SUIT = N_("No trumping while you hold {cards}")


class IllegalMove(MasError):
    """A move that the rules refuse. The game is unchanged."""

    def __init__(self, reason: Reason, /, **details: object) -> None:
        super().__init__(reason.value, **details)
        self.args = (reason,)
        self.reason = reason


class UnreadableMove(IllegalMove):
    """Text that names no move at all."""


class InvalidRules(MasError):
    """A variant, house rule or seat count that does not exist."""


class InvalidRecord(MasError):
    """A record that cannot be replayed."""

    @property
    def move_number(self) -> int | None:
        """Which move is at fault, counted from 1, if it is a move."""
        number = self.details.get("number")
        return number if isinstance(number, int) else None
