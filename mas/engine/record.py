"""The game record: the one stored form of a game. See docs/records.md."""

from collections.abc import Mapping, Sequence
from typing import Any

from mas.engine.cards import DECK, SUIT_LETTERS, read_card, write_cards
from mas.engine.errors import N_, InvalidRecord, InvalidRules, excerpt
from mas.engine.moves import Move
from mas.engine.rules import Rules
from mas.engine.start import Deal, Position

FORMAT = 1
MAX_MOVES = 100_000

Record = dict[str, Any]

_DEAL_FIELDS = ("players", "dealer", "deck")
_FIELDS = ("format", "variant", "options", *_DEAL_FIELDS, "position", "moves")
_POSITION_FIELDS = ("trump", "lead", "hands")
_EXPECTED = {
    str: N_("“{name}” must be text, not {value}"),
    int: N_("“{name}” must be a whole number, not {value}"),
    list: N_("“{name}” must be a list, not {value}"),
    dict: N_("“{name}” must be an object, not {value}"),
}


def write_record(rules: Rules, start: Deal | Position, moves: Sequence[Move]) -> Record:
    record: Record = {"format": FORMAT, "variant": rules.variant, "options": rules.house_rules}
    if isinstance(start, Deal):
        record["players"] = start.players
        record["dealer"] = start.dealer
        record["deck"] = " ".join(map(write_cards, start.deck))
    else:
        record["position"] = {
            "trump": SUIT_LETTERS[start.trump],
            "lead": start.lead,
            "hands": [write_cards(hand) for hand in start.hands],
        }
    record["moves"] = [str(move) for move in moves]
    return record


def read_record(record: object) -> tuple[Rules, Deal | Position, list[Any]]:
    """Check everything but the moves, which only a replay can check."""
    if not isinstance(record, dict) or "format" not in (str(key).strip().lower() for key in record):
        raise InvalidRecord(N_("This is not a Mas game record"))
    # A later format may well have other fields, and its number is then the cause to name.
    if "format" in record and (version := field(record, "format", int)) != FORMAT:
        raise InvalidRecord(
            N_("The record has format {value}, and this version of Mas reads format {known}"),
            value=excerpt(version),
            known=FORMAT,
        )
    _refuse_unknown(record, _FIELDS)
    moves = field(record, "moves", list)
    if len(moves) > MAX_MOVES:
        raise InvalidRecord(N_("The record has more than {limit} moves"), limit=MAX_MOVES)
    options = field(record, "options", dict) if "options" in record else {}
    try:
        rules = Rules.of(field(record, "variant", str), options)
        start = _read_position(record, rules) if "position" in record else _read_deal(record, rules)
    except InvalidRules as error:
        raise InvalidRecord(error.template, **error.details) from None
    return rules, start, moves


def field(holder: Mapping[str, object], name: str, kind: type) -> Any:
    """A required field of a JSON object, of exactly this type."""
    if name not in holder:
        raise InvalidRecord(N_("“{name}” is missing"), name=name)
    return _typed(holder[name], name, kind)


def _refuse_unknown(holder: Record, known: tuple[str, ...]) -> None:
    """To pass over a misspelt field would be to replay another game."""
    for name in holder:
        if name not in known:
            raise InvalidRecord(
                N_("Unknown field “{name}”; choose from {choices}"),
                name=excerpt(name),
                choices=", ".join(known),
            )


def _typed(value: object, name: str, kind: type) -> Any:
    if not isinstance(value, kind) or isinstance(value, bool):
        shown = f'"{value}"' if isinstance(value, str) else "null" if value is None else value
        raise InvalidRecord(_EXPECTED[kind], name=name, value=excerpt(shown))
    return value


def _read_deal(record: Record, rules: Rules) -> Deal:
    players = rules.check_seats(field(record, "players", int))
    deck = _read_cards(field(record, "deck", str), "deck", taken=0)
    if missing := DECK & ~sum(deck):
        raise InvalidRecord(
            N_("The deck has {count} cards instead of 52; it lacks {cards}"),
            count=len(deck),
            cards=excerpt(write_cards(missing)),
        )
    return Deal(players, _read_seat(record, "dealer", players), deck)


def _read_position(record: Record, rules: Rules) -> Position:
    if any(name in record for name in _DEAL_FIELDS):
        raise InvalidRecord(N_("A record starts from a deck or from a position, not both"))
    if rules.reserve:
        raise InvalidRecord(N_("A position has no reserve"))
    position = field(record, "position", dict)
    _refuse_unknown(position, _POSITION_FIELDS)
    trump = field(position, "trump", str).strip().upper()
    if trump not in tuple(SUIT_LETTERS):
        raise InvalidRecord(N_("The trump is C, D, H or S, not “{value}”"), value=excerpt(trump))
    texts = field(position, "hands", list)
    rules.check_seats(len(texts))
    hands: list[int] = []
    for text in texts:
        hands.append(sum(_read_cards(_typed(text, "hands", str), "hands", taken=sum(hands))))
    lead = _read_seat(position, "lead", len(hands))
    if not hands[lead] or hands[lead] == sum(hands):
        raise InvalidRecord(N_("The lead and at least one other player must hold cards"))
    return Position(SUIT_LETTERS.index(trump), lead, tuple(hands))


def _read_seat(holder: Record, name: str, players: int) -> int:
    seat: int = field(holder, name, int)
    if not 0 <= seat < players:
        raise InvalidRecord(
            N_("“{name}” must be a seat from 0 to {last}, not {value}"),
            name=name,
            last=players - 1,
            value=excerpt(seat),
        )
    return seat


def _read_cards(text: str, name: str, taken: int) -> tuple[int, ...]:
    cards = []
    for word in text.split(maxsplit=53):
        card = read_card(word)
        if card is None:
            raise InvalidRecord(
                N_("“{value}” in “{name}” is not a card"), value=excerpt(word), name=name
            )
        if card & taken:
            raise InvalidRecord(N_("{cards} is in “{name}” twice"), cards=Move(card), name=name)
        taken |= card
        cards.append(card)
    return tuple(cards)
