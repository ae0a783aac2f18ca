"""What a lesson is, and a match and a turn that follow one on the real engine."""

import re
from typing import NamedTuple

from mas.app.match import Match
from mas.app.seats import Seat
from mas.app.series import Series
from mas.app.texts import _
from mas.app.turn import Turn
from mas.app.words import cards_text
from mas.engine.game import Game
from mas.engine.moves import DONE, Move
from mas.engine.record import Record

PUPIL = 0
_SEATS = (Seat(), Seat(level="beginner"), Seat(level="beginner"))  # You, Pelle and Lisa
NAMED_CARDS = r"\{([^{}]+)\}"


def say(text: str) -> str:
    """A lesson's text, in which "{JC}" becomes "J♣" in English and "Kn♣" in Swedish."""
    return re.sub(NAMED_CARDS, lambda found: cards_text(Move.parse(found[1])), _(text))


class Step(NamedTuple):
    """One idea, and the move by which the pupil tries it."""

    idea: str
    task: str
    move: str
    nudge: str = ""  # why not another move that the rules allow
    replies: tuple[str, ...] = ()  # the opponents' moves that follow


class Lesson(NamedTuple):
    name: str  # stored as progress, so it never changes
    title: str
    record: Record
    opening: tuple[str, ...]  # the opponents' moves before the first step
    steps: tuple[Step, ...]
    closing: str


class LessonMatch(Match):
    """A match in which everyone follows the script, and that stops where the script ends."""

    def __init__(self, lesson: Lesson) -> None:
        game = Game.from_record(lesson.record)
        super().__init__(game, Series.fresh(_SEATS[: game.players], game.dealer))
        self._moves_before = len(game.moves)
        self._script: list[tuple[str, Step | None]] = [(move, None) for move in lesson.opening]
        for step in lesson.steps:
            self._script += [(step.move, step), *((move, None) for move in step.replies)]

    @property
    def _rest(self) -> list[tuple[str, Step | None]]:
        return self._script[len(self.game.moves) - self._moves_before :]

    @property
    def due(self) -> int | None:
        return self.game.turn if self._rest else None

    @property
    def next_move(self) -> Move:
        return Move.parse(self._rest[0][0])

    @property
    def next_step(self) -> Step:
        return next(step for _move, step in self._rest if step)

    def forced_move(self) -> None:
        """The pupil makes every move, whatever the settings say."""


class LessonTurn(Turn):
    """The pupil's turn: it asks for the step's move, and explains any other."""

    def __init__(self, match: LessonMatch) -> None:
        super().__init__(match, PUPIL)
        self.step, self._wanted = match.next_step, match.next_move
        if DONE in self.options:  # or "End turn" would be the brightest thing on the table
            self.selected = self._wanted

    @property
    def question(self) -> str:
        return say(self.step.task)

    def why_not(self, move: int) -> str:
        if move == self._wanted:
            return ""
        if against_the_rules := super().why_not(move):
            return against_the_rules
        if self.step.nudge:
            return say(self.step.nudge)
        return _("Allowed, but try {cards} this time").format(cards=cards_text(self._wanted))
