"""Names for cards, games and errors in the player's language."""

import re
from collections.abc import Sequence

from mas.app.language.texts import N_, _, ngettext
from mas.engine.cards import each, lowest, rank_of, split_runs, suit_of
from mas.engine.errors import MasError
from mas.engine.moves import CHANCE, DONE, PICKUP, Move
from mas.engine.rules import Rules

SUIT_SYMBOLS = "♣♦♥♠"
VARIANT_NAMES = {"mas": "Mas", "mjolnarmatte": "Mjölnarmatte", "skitgubbe": "Skitgubbe"}

_SUIT_NAMES = (N_("clubs"), N_("diamonds"), N_("hearts"), N_("spades"))
_COURT_LABELS = (N_("J"), N_("Q"), N_("K"), N_("A"))
_COURT_NAMES = (N_("jack"), N_("queen"), N_("king"), N_("ace"))
_JACK = 9
NAMED_CARDS = r"\{([^{}]+)\}"


def rank_label(rank: int) -> str:
    """The index in a card's corner."""
    return str(rank + 2) if rank < _JACK else _(_COURT_LABELS[rank - _JACK])


def rank_name(rank: int) -> str:
    return str(rank + 2) if rank < _JACK else _(_COURT_NAMES[rank - _JACK])


def suit_name(suit: int) -> str:
    return _(_SUIT_NAMES[suit])


def cards_text(cards: int) -> str:
    """Cards to be read at a glance: "7–9♥ K♠"."""
    parts = []
    for run in split_runs(cards):
        first = "" if run == lowest(run) else rank_label(rank_of(lowest(run))) + "–"
        parts.append(first + rank_label(rank_of(run)) + SUIT_SYMBOLS[suit_of(run)])
    return " ".join(parts)


def with_cards(text: str) -> str:
    """A text in which "{JC}" becomes "J♣" in English and "Kn♣" in Swedish."""
    return re.sub(NAMED_CARDS, lambda found: cards_text(Move.parse(found[1])), _(text))


def cards_spoken(cards: int) -> str:
    """Cards for a screen reader: "7 of hearts and king of spades"."""
    return listed(
        [
            _("{rank} of {suit}").format(
                rank=rank_name(rank_of(card)), suit=suit_name(suit_of(card))
            )
            for card in each(cards)
        ]
    )


def move_text(move: int) -> str:
    """A move as its button names it, or as its cards."""
    words = {CHANCE: _("Chance"), DONE: _("End turn"), PICKUP: _("Pick up")}
    return words.get(move) or cards_text(move)


def percent(share: float) -> str:
    return _("{number}%").format(number=round(100 * share))


def card_count(count: int) -> str:
    return ngettext("{count} card", "{count} cards", count).format(count=count)


def move_count(moves: Sequence[Move]) -> str:
    """A `done` is left out: it would tell that someone could have added a card."""
    count = len(moves) - moves.count(Move(DONE))
    return ngettext("{count} move", "{count} moves", count).format(count=count)


def rules_changed(rules: Rules) -> str:
    """Empty without house rules."""
    count = len(rules.house_rules)
    text = ngettext("{count} rule changed", "{count} rules changed", count)
    return text.format(count=count) if count else ""


def listed(words: Sequence[str]) -> str:
    if len(words) < 2:
        return "".join(words)
    return _("{others} and {last}").format(others=", ".join(words[:-1]), last=words[-1])


def explain(error: MasError) -> str:
    """An error's message, translated."""
    return _(error.template).format(
        **{name: _detail(value) for name, value in error.details.items()}
    )


def _detail(value: object) -> object:
    if isinstance(value, MasError):
        return explain(value)
    return cards_text(value) if isinstance(value, Move) else value
