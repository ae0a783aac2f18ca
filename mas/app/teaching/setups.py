"""The records that lessons and puzzles start from."""

from mas.engine.cards import DECK, write_cards
from mas.engine.record import FORMAT, Record

PELLE, LISA, OLLE = 1, 2, 3


def deal(variant: str, dealer: int, deck: str, moves: str = "", players: int = 3) -> Record:
    """Cards that `deck` leaves out lie beneath it."""
    rest = [card for card in write_cards(DECK).split() if card not in deck.split()]
    return {
        "format": FORMAT,
        "variant": variant,
        "players": players,
        "dealer": dealer,
        "deck": " ".join([deck, *rest]),
        "moves": moves.split(",") if moves else [],
    }


def stacked(variant: str, dealer: int, hands: tuple[str, ...], stock: str) -> Record:
    in_dealing_order = [hand.split() for hand in hands[dealer + 1 :] + hands[: dealer + 1]]
    dealt = [card for cards in zip(*in_dealing_order, strict=True) for card in cards]
    return deal(variant, dealer, " ".join([*dealt, stock]), players=len(hands))


def position(variant: str, lead: int, hands: tuple[str, ...], trump: str = "S") -> Record:
    """A lead of the shedding phase."""
    start = {"trump": trump, "lead": lead, "hands": list(hands)}
    return {"format": FORMAT, "variant": variant, "position": start, "moves": []}
