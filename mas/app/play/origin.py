"""Where a game came from. That decides whose result it is, and whether others have its deal."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from mas.app import documents
from mas.app.documents import Document

_RIVAL = re.compile(r"([0-5]),([0-6]),([01])(?::(100|[0-9]{1,2}))?,(.*)", re.DOTALL)


class Score(NamedTuple):
    place: int  # 1 for the first one out, the number of seats for the mas, 0 for no result
    assisted: bool
    skill: int | None = None

    @property
    def order(self) -> tuple[int, int]:
        """The best first: by skill, which the cards have no part in, and then by place."""
        return 1 if self.skill is None else -self.skill, self.place


@dataclass(frozen=True)
class Own:
    """Dealt here, for whoever sat down."""


@dataclass(frozen=True)
class Daily:
    day: date


@dataclass(frozen=True)
class Shared:
    """A deal from a link, played from the seat of the rival who sent it."""

    seat: int
    score: Score
    rival: str


@dataclass(frozen=True)
class Ladder:
    """Part of a match on the ladder, played without help."""


@dataclass(frozen=True)
class Continued:
    """Played on from a review or a file. It is nobody's result."""


@dataclass(frozen=True)
class Received(Continued):
    """Other people's game, from a link."""


Origin = Own | Daily | Shared | Ladder | Continued


def write_origin(origin: Origin) -> Document:
    match origin:
        case Daily(day):
            return {"kind": "daily", "label": str(day)}
        case Shared(seat, score, rival):
            skill = "" if score.skill is None else f":{score.skill}"
            label = f"{seat},{score.place},{score.assisted:d}{skill},{rival}"
            return {"kind": "shared", "label": label}
        case Ladder():
            return {"kind": "ladder", "label": ""}
    return {"kind": "own" if isinstance(origin, Own) else "continued", "label": ""}


def read_origin(document: Document) -> Origin:
    kind = documents.one_of(document, "kind", ("own", "daily", "shared", "ladder", "continued"))
    label = documents.short_text(document, "label", 40)
    if kind in ("own", "continued"):
        return Own() if kind == "own" else Continued()
    if kind == "ladder":
        return Ladder()
    if kind == "daily":
        with suppress(ValueError):
            return Daily(date.fromisoformat(label))
    elif found := _RIVAL.fullmatch(label):
        score = Score(int(found[2]), found[3] == "1", int(found[4]) if found[4] else None)
        return Shared(int(found[1]), score, found[5])
    raise documents.unexpected("label", label)
