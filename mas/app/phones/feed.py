"""One game's frames on their way to this phone's table, which may open late or fall behind."""

from collections.abc import Callable

from mas.app.play.commands import Command
from mas.app.play.frames import Choice, Frame
from mas.engine.moves import DONE

MAX_LAG = 4  # steps; a table that is further behind the others jumps ahead


class Feed:
    def __init__(self, game: str, send: Callable[[Command], None]) -> None:
        self.game, self.send = game, send
        self.latest: Frame | None = None
        self._waiting: list[Frame] = []
        self._receive: Callable[[Frame], None] = self._waiting.append
        self._shown = 0

    def push(self, frame: Frame) -> None:
        if frame.step - self._shown > MAX_LAG:
            frame = frame._replace(cue="cut", events=())
        if frame.cue == "cut":
            self._shown = frame.step
            self._waiting.clear()
        self.latest = frame
        self._receive(frame)

    def attach(self, receive: Callable[[Frame], None]) -> None:
        self._receive = receive
        while self._waiting:
            receive(self._waiting.pop(0))

    def detach(self) -> None:
        self._receive = lambda _frame: None

    def presented(self, frame: Frame) -> None:
        self._shown = frame.step


def has_nothing_to_add(frame: Frame) -> bool:
    """Whether the turn waits only so that nobody can tell it from one with a card to add."""
    return isinstance(frame.prompt, Choice) and frame.prompt.options == (DONE,)


def pause_for_show(luck: float) -> float:
    """Seconds until such a turn ends by itself, for `luck` from 0 up to 1.

    Mostly about one, but with no upper limit: however long someone thinks about a card and then
    keeps it, this pause could have been as long.
    """
    return float(0.8 / (1 - luck) ** 0.5)
