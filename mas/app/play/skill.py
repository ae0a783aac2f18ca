"""How well a person played one game, as it is stored. `mas.app.coaching.scoring` works it out."""

from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from mas.app import documents
from mas.app.documents import Document
from mas.engine.errors import MasError
from mas.engine.record import field
from mas.engine.view import View

TOP_SCORE = 100
_MOST = 10_000


class Skill(NamedTuple):
    score: int
    choices: int  # how many decisions it rests on
    cards: int  # the risk of becoming mas, in per cent, that these cards give between equals
    habits: Mapping[str, int]  # the points of risk that each kind of mistake cost


Skills = dict[int, Skill | None]  # by seat; None for a person who had no real choice
Judged = dict[View, dict[int, float]]  # the risk after each move of a decision


def write_skills(skills: Skills) -> Document:
    """The field that a game and its result have once they are scored."""
    written = {str(seat): skill and skill._asdict() for seat, skill in skills.items()}
    return {"skills": written} if skills else {}


def read_skills(stored: object) -> Skills:
    """A score that can't be read is as if it were missing: it can be worked out again."""
    if isinstance(stored, dict) and set(stored) <= set("012345"):
        with suppress(MasError):
            return {int(seat): _read_skill(stored, seat) for seat in stored}
    return {}


def _read_skill(stored: Document, seat: str) -> Skill | None:
    if stored[seat] is None:
        return None
    skill = field(stored, seat, dict)
    habits = field(skill, "habits", dict)
    return Skill(
        documents.number(skill, "score", TOP_SCORE + 1),
        documents.number(skill, "choices", _MOST),
        documents.number(skill, "cards", 101),
        {name: documents.number(habits, name, _MOST) for name in habits},
    )
