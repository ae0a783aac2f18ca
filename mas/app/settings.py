"""What a player has chosen: the next game's set-up, and how the app looks and behaves."""

from collections.abc import Sequence
from typing import NamedTuple

from mas.app import documents
from mas.app.documents import Document
from mas.app.language.texts import LANGUAGES
from mas.app.seats import MAX_NAME, Seat, read_seats, write_seats
from mas.engine.record import field
from mas.engine.rules import PRESETS, Option, Rules

_REMEMBERED_NAMES = 24
_CHOICES: dict[str, tuple[object, ...]] = {
    "variant": tuple(PRESETS),
    "language": (None, *LANGUAGES),
    "theme": ("auto", "light", "dark"),
    "speed": ("slow", "normal", "fast"),
}


class Settings(NamedTuple):
    variant: str = "mas"
    house_rules: dict[str, dict[str, Option]] = {}  # noqa: RUF012 (by variant; never mutated)
    seats: tuple[Seat, ...] = (Seat(), Seat(level="casual"), Seat(level="casual"))
    names: tuple[str, ...] = ()  # people who have played, latest first
    open_hands: bool = False

    language: str | None = None  # None follows the browser
    theme: str = "auto"
    speed: str = "normal"
    sound: bool = True
    haptics: bool = True
    four_colours: bool = False
    left_handed: bool = False

    confirm_moves: bool = False
    play_forced: bool = False
    undo: bool = True
    tips: bool = True
    memory_aid: bool = False

    @property
    def seated(self) -> tuple[Seat, ...]:
        """The seats that the variant has room for; bots give way first."""
        by_claim = sorted(range(len(self.seats)), key=lambda seat: not self.seats[seat].is_person)
        kept = sorted(by_claim[: PRESETS[self.variant].max_seats])
        return tuple(self.seats[seat] for seat in kept)

    @property
    def bot_level(self) -> str:
        """For a bot that nobody has chosen a level for: that of the last one at the table."""
        return next((seat.level for seat in reversed(self.seated) if seat.level), "casual")

    @property
    def rules(self) -> Rules:
        """The rules of the next deal. A reserve waits until there are two seats."""
        options = dict(self.house_rules.get(self.variant, {}))
        if len(self.seated) != 2:
            options.pop("reserve", None)
        return Rules.of(self.variant, options)

    def with_house_rules(self, options: dict[str, Option]) -> "Settings":
        changed = Rules.of(self.variant, options).house_rules
        return self._replace(house_rules={**self.house_rules, self.variant: changed})

    def with_seats(self, seats: Sequence[Seat]) -> "Settings":
        names = dict.fromkeys([*(seat.name for seat in seats if seat.name), *self.names])
        return self._replace(seats=tuple(seats), names=tuple(names)[:_REMEMBERED_NAMES])

    def to_document(self) -> Document:
        return {**self._asdict(), "seats": write_seats(self.seats), "names": list(self.names)}

    @classmethod
    def from_document(cls, document: Document) -> "Settings":
        """Missing settings get their defaults, so a new setting needs no new format."""
        stored = {**cls().to_document(), **document}
        house_rules = field(stored, "house_rules", dict)
        return cls(
            house_rules={
                variant: Rules.of(variant, field(house_rules, variant, dict)).house_rules
                for variant in house_rules
            },
            seats=read_seats(stored),
            names=tuple(
                documents.short_text({"names": name}, "names", MAX_NAME)
                for name in field(stored, "names", list)[:_REMEMBERED_NAMES]
            ),
            **{
                name: documents.one_of(stored, name, _CHOICES.get(name, (True, False)))
                for name in cls._fields
                if name not in ("house_rules", "seats", "names")
            },
        )
