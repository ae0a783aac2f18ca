"""How much a bot thinks. Work is counted, not timed, so every machine finds the same move."""

from typing import NamedTuple


class Budget(NamedTuple):
    trials: int  # tricks played out for a move while collecting
    positions: int  # positions judged for a move while shedding
    proof: int  # slices of the solver for a large two-player ending
    ending: int  # and for a small one, which should always be solved

    def scaled(self, effort: float) -> "Budget":
        return Budget(*(int(amount * effort) for amount in self))

    def for_adding(self) -> "Budget":
        """Too little to be seen, since a pause would tell the table that a card could be added."""
        return self._replace(trials=min(self.trials, 12))


MASTER = Budget(trials=240, positions=1000, proof=40, ending=8000)
APPRAISAL = Budget(trials=240, positions=1000, proof=40, ending=0)
SKILLED = Budget(trials=12, positions=120, proof=0, ending=0)
