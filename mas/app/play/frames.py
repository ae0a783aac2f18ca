"""What the controller tells a table: plain data, with nothing that its viewer may not know.

Texts are left untranslated, since each table words them in its own language.
"""

from typing import Literal, NamedTuple

from mas.app.play.claims import Reason
from mas.app.play.narration import Trick
from mas.app.play.scene import Scene
from mas.app.seats import Seat
from mas.engine.events import Event
from mas.engine.state import Play

# How a scene follows the one before: from the deck, by its events, or at once.
Cue = Literal["deal", "events", "cut"]
Notice = Literal["", "undone", "other_tab", "unsaved"]


class Task(NamedTuple):
    """The one move that a lesson asks for."""

    number: int  # of the lesson's step
    text: str
    move: int
    nudge: str


class Choice(NamedTuple):
    """The viewer is asked for a move."""

    options: tuple[int, ...]
    task: Task | None = None


class Cover(NamedTuple):
    """The phone must be passed to a seat."""

    seat: int
    news: tuple[Event, ...]


class Advice(NamedTuple):
    """A hint."""

    move: int
    reason: Reason
    risks: tuple[tuple[int, int], ...] = ()  # the best few moves, each with its risk in per cent


# "watch" asks for `Shown`, and "wait" for nothing.
Prompt = Choice | Cover | Literal["watch", "wait", "over"]
Note = Advice | Literal["slipped"] | None


class Frame(NamedTuple):
    step: int  # counts the changes to the game
    seats: tuple[Seat, ...]
    own: tuple[int, ...]  # the seats of the people at this table
    covered: bool  # whether they hide their hands from each other
    cue: Cue
    events: tuple[Event, ...]
    scene: Scene  # at rest, after the events
    prompt: Prompt
    note: Note
    notice: Notice
    can_undo: bool
    last_trick: Trick | None
    open_hands: tuple[Play, ...]

    def without_hand(self) -> "Frame":
        """A cut to the same table with nobody looking."""
        scene = self.scene._replace(viewer=None, hand=0)
        return self._replace(cue="cut", events=(), scene=scene, prompt="wait", note=None, notice="")
