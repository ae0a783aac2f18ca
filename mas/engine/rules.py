"""The three presets and the house rules that can be changed on any of them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from mas.engine.errors import N_, InvalidRules, excerpt

Option = str | bool | int

OPTIONS: dict[str, tuple[Option, ...]] = {
    "collect": ("round", "duel"),
    "opening": ("turned", "dealer", "left"),
    "replay": ("all", "highest_match", "top"),
    "ending": ("play_out", "stop"),
    "skiten": (True, False),
    "runs": (True, False),
    "trumping": ("free", "cannot_beat", "void"),
    "pickup": ("top", "bottom"),
    "reserve": (0, 10, 11, 12, 13, 14, 15),
}
MIN_SEATS = 2


@dataclass(frozen=True, slots=True)
class Rules:
    """A variant with its house rules applied. The defaults are those of Mas."""

    variant: str = "mas"
    max_seats: int = 6
    collect: str = "round"
    opening: str = "turned"
    replay: str = "all"
    ending: str = "play_out"
    skiten: bool = True
    runs: bool = True
    trumping: str = "free"
    pickup: str = "top"
    reserve: int = 0

    @staticmethod
    def of(variant: object, options: Mapping[str, object] | None = None) -> "Rules":
        """A preset with some options changed. Raises `InvalidRules` for unknown ones."""
        preset = PRESETS.get(_tidy(variant)) if isinstance(variant, str) else None
        if preset is None:
            raise InvalidRules(
                N_("Unknown variant “{value}”; choose from {choices}"),
                value=excerpt(variant),
                choices=", ".join(PRESETS),
            )
        changes = {name: _checked(name, value) for name, value in (options or {}).items()}
        return replace(preset, **changes)

    @property
    def house_rules(self) -> dict[str, Option]:
        """The options that differ from the preset."""
        preset = PRESETS[self.variant]
        return {
            name: getattr(self, name)
            for name in OPTIONS
            if getattr(self, name) != getattr(preset, name)
        }

    def check_seats(self, seats: object) -> int:
        if type(seats) is not int or not MIN_SEATS <= seats <= self.max_seats:
            raise InvalidRules(
                N_("{variant} is for 2 to {most} players, not {value}"),
                variant=self.variant,
                most=self.max_seats,
                value=excerpt(seats),
            )
        if self.reserve and seats != 2:
            raise InvalidRules(N_("A reserve needs exactly two players"))
        return seats


_DUEL = Rules(max_seats=4, collect="duel", skiten=False, runs=False)
PRESETS = {
    "mas": Rules(),
    "mjolnarmatte": replace(
        _DUEL, variant="mjolnarmatte", opening="dealer", trumping="cannot_beat"
    ),
    "skitgubbe": replace(_DUEL, variant="skitgubbe", opening="left", ending="stop"),
}


def write_options(options: Mapping[str, Option]) -> list[str]:
    """Each house rule as the command line takes it, such as "runs=false"."""
    return [f"{name}={_written(value)}" for name, value in options.items()]


def _written(value: Option) -> str:
    return str(value).lower()


def _tidy(word: str) -> str:
    return word.strip().lower().replace("ö", "o")  # as in Mjölnarmatte


def _checked(name: str, value: object) -> Any:
    if name not in OPTIONS:
        raise InvalidRules(
            N_("Unknown option “{name}”; choose from {choices}"),
            name=excerpt(name),
            choices=", ".join(OPTIONS),
        )
    if isinstance(value, str):
        value = _tidy(value)
    # Compare types too, because Python has True == 1 and False == 0.
    if type(value) is not type(OPTIONS[name][0]) or value not in OPTIONS[name]:
        raise InvalidRules(
            N_("Option “{name}” can’t be “{value}”; choose from {choices}"),
            name=name,
            value=excerpt(value),
            choices=", ".join(map(_written, OPTIONS[name])),
        )
    return value
