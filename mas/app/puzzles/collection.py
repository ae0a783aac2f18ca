"""The puzzles that come with the app, easiest first."""

import pkgutil
from functools import cache
from typing import NamedTuple

from mas.app.language.texts import N_
from mas.app.play.match import Match
from mas.app.play.series import Series
from mas.app.seats import Seat
from mas.app.teaching.setups import position
from mas.engine.game import Game

DATA_FILE = "puzzles.txt"
PROGRESS = "puzzles"
GRADES = (N_("Warm-up"), N_("Tricky"), N_("Hard"), N_("Fiendish"))
PLAYER, DEFENDER = 0, 1


class Puzzle(NamedTuple):
    """The player leads, and can force a win."""

    variant: str
    trump: str
    own: str
    theirs: str

    @property
    def line(self) -> str:
        """Its line in the data file, and its id: progress outlives any change to the collection."""
        return ",".join(self)

    def game(self) -> Game:
        return Game.from_record(position(self.variant, PLAYER, (self.own, self.theirs), self.trump))

    def match(self) -> Match:
        return Match(self.game(), Series.fresh((Seat(), Seat(level="master"))))


@cache
def puzzles() -> tuple[Puzzle, ...]:
    data = pkgutil.get_data("mas.app.puzzles", DATA_FILE)
    assert data is not None
    return tuple(Puzzle(*line.split(",")) for line in data.decode().splitlines())


def next_unsolved(solved: frozenset[str], after: int = -1) -> int | None:
    """The index of the next puzzle to try, going round to the first ones."""
    count = len(puzzles())
    indices = ((after + 1 + ahead) % count for ahead in range(count))
    return next((index for index in indices if puzzles()[index].line not in solved), None)
