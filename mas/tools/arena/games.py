"""What is played, and what came of it."""

from dataclasses import dataclass, field, replace

from mas.engine.game import Game
from mas.engine.record import Record
from mas.engine.rules import Option


@dataclass(frozen=True)
class Match:
    """Any number of games. Each deal is played once for every way of turning the table."""

    entrants: list[str]
    variant: str = "mas"
    options: dict[str, Option] = field(default_factory=dict)
    seed: int = 0
    max_moves: int = 1000

    def deal(self, number: int) -> Game:
        seats = len(self.entrants)
        seed = f"arena {self.seed} {number // seats}"
        return Game.new(self.variant, seats, options=self.options, seed=seed)

    def entrant_at(self, number: int, seat: int) -> int:
        return (seat - number) % len(self.entrants)


@dataclass(frozen=True)
class Outcome:
    """One game. Entrants are given by their place in the match's list."""

    number: int
    moves: int
    micros: list[list[int]]  # by entrant: the CPU time of each move that was not forced
    loser: int | None = None
    fault: str | None = None  # why there is no loser
    record: Record | None = None  # as far as the game came

    def for_report(self) -> "Outcome":
        """A long match's records would fill the memory, and only those of faults are reported."""
        return self if self.fault else replace(self, record=None)
