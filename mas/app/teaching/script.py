"""What a lesson is, and the agents that follow its script on the real engine."""

from collections.abc import Sequence
from typing import NamedTuple

from mas.app.play.agents import Agent
from mas.app.play.controller import Controller
from mas.app.play.frames import Choice, Task
from mas.app.play.match import Match
from mas.app.play.series import Series
from mas.app.seats import Seat
from mas.app.slices import Breathe
from mas.app.storage.autosave import ProgressAutosave
from mas.app.storage.saves import Saves
from mas.engine.game import Game
from mas.engine.moves import Move
from mas.engine.record import Record

_SEATS = (Seat(), *[Seat(level="beginner")] * 3)  # You, Pelle, Lisa and Olle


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

    def match(self) -> Match:
        game = Game.from_record(self.record)
        return Match(game, Series.fresh(_SEATS[: game.players], game.dealer))

    def rest(self, match: Match) -> list[Move | Task]:
        """What is left of the script: the opponents' moves and the pupil's tasks."""
        script: list[Move | Task] = [*map(Move.parse, self.opening)]
        for number, step in enumerate(self.steps):
            script.append(Task(number, step.task, int(Move.parse(step.move)), step.nudge))
            script += map(Move.parse, step.replies)
        return script[len(match.game.moves) - len(self.record["moves"]) :]

    def is_learned(self, match: Match) -> bool:
        return not any(isinstance(item, Task) for item in self.rest(match))


class Course(NamedTuple):
    title: str
    lessons: tuple[Lesson, ...]


class Script(Agent):
    """Plays every seat: it asks the pupil for each task, and stops where the lesson ends."""

    def __init__(self, breathe: Breathe, lesson: Lesson) -> None:
        super().__init__(breathe)
        self._lesson = lesson

    def ask(self, match: Match) -> Choice | None:
        match self._lesson.rest(match):
            case [Task() as task, *_]:
                return Choice(tuple(map(int, match.options())), task)
        return None

    async def choose(self, match: Match) -> Sequence[Move]:
        return [move for move in self._lesson.rest(match)[:1] if isinstance(move, Move)]


def lesson_controller(lesson: Lesson, saves: Saves, breathe: Breathe) -> Controller:
    match = lesson.match()
    autosave = ProgressAutosave(saves, "lessons", lesson.name, lesson.is_learned)
    return Controller(match, [Script(breathe, lesson)] * len(match.seats), autosave)
