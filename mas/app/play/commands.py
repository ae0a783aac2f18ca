"""What a table can ask of the controller.

One that quotes the `step` of the frame that it answers does nothing if it is late or repeated.
"""

from typing import NamedTuple


class Play(NamedTuple):
    step: int
    move: int


class Reveal(NamedTuple):
    """The phone has been passed: lift the cover."""

    step: int


class Shown(NamedTuple):
    """The table has caught up, so a bot may move."""

    step: int


class Hint(NamedTuple):
    step: int


# These hold whatever has happened since.
class Hide(NamedTuple):
    """Nobody is known to be holding the phone: let the cover fall."""


class Undo(NamedTuple):
    pass


class GiveUp(NamedTuple):
    seat: int


class Finish(NamedTuple):
    """Only bots are left: skip to the result."""


Command = Play | Reveal | Shown | Hint | Hide | Undo | GiveUp | Finish
