"""The sentences of a reason for a move, as plain data that each table words in its own language."""

from collections.abc import Sequence
from typing import NamedTuple

from mas.app.language.texts import N_, _
from mas.app.language.words import cards_text
from mas.app.seats import Player
from mas.engine.moves import CHANCE, DONE, PICKUP

_AS_SUBJECT = {CHANCE: N_("Chancing"), DONE: N_("Stopping"), PICKUP: N_("Picking up")}


class Claim(NamedTuple):
    """A sentence. It may name some cards and a seat, and begin with another move."""

    text: str
    cards: int = 0
    seat: int = 0
    other: int = 0


Reason = tuple[Claim, ...]


def reason_text(reason: Reason, players: Sequence[Player]) -> str:
    return " ".join(_worded(claim, players[claim.seat]) for claim in reason)


def _worded(claim: Claim, player: Player) -> str:
    # A seat that is named is never the mover's, and "You" would not fit the grammar.
    name = _("the opponent") if player.is_you else player.name
    if player.is_you and _(claim.text).startswith("{name}"):
        name = name.capitalize()
    other = _(_AS_SUBJECT[claim.other]) if claim.other in _AS_SUBJECT else cards_text(claim.other)
    return _(claim.text).format(cards=cards_text(claim.cards), name=name, other=other)
