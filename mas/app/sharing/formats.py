"""What the number in a link means, in each version.

Links that have been sent can't be changed, so nothing here may be reordered or extended, and the
tables are not taken from the engine. A new rule or level needs a new version in `FORMATS`.
"""

from collections.abc import Sequence
from typing import NamedTuple

from mas.app.seats import Seat
from mas.app.sharing.digits import BYTE, Reader, Writer
from mas.engine.game import Game
from mas.engine.record import Record
from mas.engine.rules import Option, Rules

VARIANTS = ("mas", "mjolnarmatte", "skitgubbe")
_OPTIONS: dict[str, tuple[Option, ...]] = {
    "collect": ("round", "duel"),
    "opening": ("turned", "dealer", "left"),
    "replay": ("all", "highest_match", "top"),
    "ending": ("play_out", "stop"),
    "skiten": (False, True),
    "runs": (False, True),
    "trumping": ("free", "cannot_beat", "void"),
    "pickup": ("top", "bottom"),
    "reserve": (0, 10, 11, 12, 13, 14, 15),
}
_TEN_LEVELS = (
    *("beginner", "lisa", "olle", "casual", "nisse"),
    *("karin", "skilled", "greta", "anders", "master"),
)
FLAG = (False, True)
MAX_MOVES = 2000
MAX_NAME = 19

_SUITS = "CDHS"
_CARDS = tuple(rank + suit for suit in _SUITS for rank in "23456789TJQKA")
_PLAYERS = range(2, 7)
_SEED_HALF = range(1 << 24)
_NAME_BYTES = range(4 * MAX_NAME + 1)


class Format(NamedTuple):
    """The alternatives of the choices in which versions differ. A choice of one takes no room."""

    options: dict[str, tuple[Option, ...]]
    levels: tuple[str, ...]
    faces: tuple[int | None, ...] = (None,)  # of bots
    skills: tuple[int | None, ...] = (None,)

    def can_say(self, rules: Rules, seats: Sequence[Seat], skill: int | None) -> bool:
        bots = [seat for seat in seats if not seat.is_person]
        return (
            all(value in self.options.get(name, ()) for name, value in rules.house_rules.items())
            and all(bot.level in self.levels and bot.face in self.faces for bot in bots)
            and skill in self.skills
        )

    def write_start(self, out: Writer, game: Game) -> None:
        record = game.to_record()
        out.put(VARIANTS, game.rules.variant)
        for name, values in self.options.items():
            out.put(values, getattr(game.rules, name))
        out.put(_PLAYERS, game.players)
        out.put(FLAG, "position" in record)
        if position := record.get("position"):
            out.put(_SUITS, position["trump"])
            out.put(range(game.players), position["lead"])
            holders = {
                card: at for at, hand in enumerate(position["hands"]) for card in hand.split()
            }
            out.put_each((None, *range(game.players)), map(holders.get, _CARDS))
        else:
            out.put(range(game.players), record["dealer"])
            left = list(_CARDS)
            for card in record["deck"].split():
                out.put(left, card)
                left.remove(card)

    def read_start(self, source: Reader) -> Game:
        record: Record = {"format": 1, "variant": source.take(VARIANTS), "moves": []}
        record["options"] = {name: source.take(values) for name, values in self.options.items()}
        seats = range(source.take(_PLAYERS))
        if source.take(FLAG):
            trump, lead = source.take(_SUITS), source.take(seats)
            holders = {card: source.take((None, *seats)) for card in _CARDS}
            hands = [" ".join(card for card in _CARDS if holders[card] == seat) for seat in seats]
            record["position"] = {"trump": trump, "lead": lead, "hands": hands}
        else:
            dealer, left = source.take(seats), list(_CARDS)
            deck = [left.pop(source.take(range(len(left)))) for _card in _CARDS]
            record |= {"players": len(seats), "dealer": dealer, "deck": " ".join(deck)}
        return Game.from_record(record)

    def write_seat(self, out: Writer, seat: Seat) -> None:
        out.put((None, *self.levels), seat.level)
        if seat.is_person:
            name = seat.name[:MAX_NAME].encode(errors="replace")
            out.put(_NAME_BYTES, len(name))
            out.put_each(BYTE, name)
        else:
            out.put(self.faces, seat.face)

    def read_seat(self, source: Reader) -> Seat:
        if level := source.take((None, *self.levels)):
            return Seat(level=level, face=source.take(self.faces))
        name = bytes(source.take_each(BYTE, source.take(_NAME_BYTES)))
        return Seat(name.decode(errors="replace")[:MAX_NAME])


FORMATS = {
    1: Format(_OPTIONS, ("beginner", "casual", "skilled", "master")),
    2: Format(_OPTIONS, _TEN_LEVELS, faces=(None, *range(10)), skills=(None, *range(101))),
}


def write_seed(out: Writer, seed: int) -> None:
    # In halves, because a range has no length past 2³¹ in the browser.
    out.put_each(_SEED_HALF, divmod(seed, len(_SEED_HALF)))


def read_seed(source: Reader) -> int:
    return source.take(_SEED_HALF) * len(_SEED_HALF) + source.take(_SEED_HALF)


def write_moves(out: Writer, game: Game) -> None:
    out.put(range(MAX_MOVES + 1), len(game.moves))
    replay = game.rewound(0)
    for move in game.moves:
        out.put(_choices(replay), str(move))
        replay.play(move)


def read_moves(source: Reader, game: Game) -> bool:
    """Play the moves. Says whether the game lasted for all of them."""
    for _move in range(source.take(range(MAX_MOVES + 1))):
        if game.turn is None:
            return False
        game.play(source.take(_choices(game)))
    return True


def _choices(game: Game) -> list[str]:
    return sorted(map(str, game.legal_moves()))
