"""How much a bot thinks. Work is counted, not timed, so every machine finds the same move."""

from typing import NamedTuple

_LARGE_TABLE = 4


class Budget(NamedTuple):
    trial_moves: int  # moves made in trial tricks, for a move while collecting
    positions: int  # positions judged for a move while shedding
    guesses: int  # deals that those are split over, when some cards are hidden
    proof: int  # slices of the solver for a large two-player ending
    ending: int  # and for a small one, which should always be solved

    def scaled(self, effort: float) -> "Budget":
        return Budget(*(int(amount * effort) for amount in self))._replace(guesses=self.guesses)

    def for_table(self, players: int) -> "Budget":
        """A trick takes more moves among more players, so looking as far takes more work."""
        return self.scaled(min(players, _LARGE_TABLE) / 2)._replace(ending=self.ending)


MASTER = Budget(trial_moves=200, positions=500, guesses=6, proof=20, ending=400)
APPRAISAL = Budget(trial_moves=130, positions=600, guesses=5, proof=40, ending=0)
GLANCE = Budget(trial_moves=0, positions=0, guesses=1, proof=0, ending=0)
