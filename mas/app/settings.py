"""What a player has chosen: the next game's set-up, and how the app looks and behaves."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from types import MappingProxyType
from typing import Any, NamedTuple

from mas.app import documents
from mas.app.documents import Document
from mas.app.language.texts import LANGUAGES
from mas.app.people import person_named, with_distinct_names
from mas.app.seats import MAX_NAME, Seat, bot_seat, read_seats, write_seats
from mas.engine.errors import MasError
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
    house_rules: Mapping[str, Mapping[str, Option]] = MappingProxyType({})  # by variant
    seats: tuple[Seat, ...] = (Seat(), bot_seat("casual"), bot_seat("olle"))
    names: tuple[str, ...] = ()  # people who have played, latest first
    open_hands: bool = False

    language: str | None = None  # None follows the browser
    theme: str = "auto"
    speed: str = "normal"
    large_print: bool = False
    banter: bool = True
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
    def playing(self) -> list[int]:
        """The seats that the variant has room for; bots give way first."""
        by_claim = sorted(range(len(self.seats)), key=lambda seat: not self.seats[seat].is_person)
        return sorted(by_claim[: PRESETS[self.variant].max_seats])

    @property
    def seated(self) -> tuple[Seat, ...]:
        return tuple(self.seats[seat] for seat in self.playing)

    @property
    def first_person(self) -> Seat:
        """Who plays when there is room for only one person."""
        return next((seat for seat in self.seats if seat.is_person), Seat())

    @property
    def bot_level(self) -> str:
        """For a bot that nobody has chosen a level for: that of the first one at the table."""
        return next((seat.level for seat in self.seated if seat.level), "casual")

    @property
    def rules(self) -> Rules:
        """The rules of the next deal. A reserve waits until there are two seats."""
        options = dict(self.house_rules.get(self.variant, {}))
        if len(self.seated) != 2:
            options.pop("reserve", None)
        return Rules.of(self.variant, options)

    def with_house_rules(self, variant: str, options: dict[str, Option]) -> "Settings":
        changed = Rules.of(variant, options).house_rules
        return self._replace(house_rules={**self.house_rules, variant: changed})

    def with_seats(self, seats: Sequence[Seat]) -> "Settings":
        """Hands are open only for the people who chose that, though they may type their names."""
        seats = with_distinct_names(seats)
        before, after = (
            [person_named(seat.name) for seat in each if seat.is_person]
            for each in (self.seats, seats)
        )
        same_people = len(before) == len(after) and set(before) <= {"", *after}
        seated = self._replace(seats=seats, open_hands=self.open_hands and same_people)
        return seated.remembering([*(seat.name for seat in seats if seat.name), *self.names])

    def remembering(self, names: Sequence[str]) -> "Settings":
        return self._replace(names=tuple(dict.fromkeys(names))[:_REMEMBERED_NAMES])

    def to_document(self) -> Document:
        lists = {"seats": write_seats(self.seats), "names": list(self.names)}
        return self._asdict() | lists | {"house_rules": dict(self.house_rules)}

    @classmethod
    def from_document(cls, document: Document) -> "Settings":
        """A missing or unknown value gets its default, so a new one needs no new format."""
        values = {}
        for name in document.keys() & set(cls._fields):
            with suppress(MasError):
                values[name] = _read(document, name)
        return cls(**values)


def _read(document: Document, name: str) -> Any:
    if name == "house_rules":
        stored = field(document, name, dict)
        return {variant: _known_rules(stored, variant) for variant in PRESETS if variant in stored}
    if name == "seats":
        return with_distinct_names(read_seats(document))
    if name == "names":
        names = field(document, name, list)[:_REMEMBERED_NAMES]
        return tuple(documents.short_text({name: each}, name, MAX_NAME) for each in names)
    return documents.one_of(document, name, _CHOICES.get(name, (True, False)))


def _known_rules(stored: Document, variant: str) -> dict[str, Option]:
    known: dict[str, Option] = {}
    for name, value in field(stored, variant, dict).items():
        with suppress(MasError):
            known = Rules.of(variant, {**known, name: value}).house_rules
    return known
