"""How far a player has climbed. It is worked out from the results, and so agrees with them."""

from typing import NamedTuple

from mas.app.ladder.villagers import PROGRESS, next_rung
from mas.app.play.match import Match
from mas.app.play.origin import Ladder
from mas.app.play.series import Series
from mas.app.seats import Seat, bot_seat
from mas.app.settings import Settings
from mas.app.sharing.attempts import number_of
from mas.app.statistics.results import Result, read_results
from mas.app.storage import progress
from mas.app.storage.saves import Saves
from mas.bots.ladder import Rung
from mas.engine.game import Game

WINS_NEEDED = 2
CLIMBER, VILLAGER = range(2)  # their seats
_PREFIX = "ladder-"


class Bout(NamedTuple):
    """The match against one rung, as it stands after a game."""

    level: str
    wins: int = 0
    losses: int = 0
    dealer: int = VILLAGER

    @property
    def is_won(self) -> bool:
        return self.wins == WINS_NEEDED

    @property
    def is_lost(self) -> bool:
        return self.losses == WINS_NEEDED

    def continued(self) -> "Bout":
        """What the next game is played for: a match that is over starts again."""
        return Bout(self.level, dealer=self.dealer) if self.is_won or self.is_lost else self

    def after(self, result: Result) -> "Bout":
        """A win with help counts for nothing, and leaving a game is losing it."""
        bout, outcome = self.continued(), result.outcome
        if outcome.loser != VILLAGER:
            return bout._replace(losses=bout.losses + 1, dealer=CLIMBER)
        return bout._replace(wins=bout.wins + (not outcome.assisted), dealer=VILLAGER)


class Climb(NamedTuple):
    beaten: frozenset[str]
    bouts: dict[str, Bout]  # by the id of each game that has ended, in the order of play
    unfinished: str | None  # the id of a game to go on with

    @classmethod
    async def load(cls, saves: Saves) -> "Climb":
        """Also notes who has been beaten, for the start screen, which reads no results."""
        rows = {key: row for key, row in (await saves.results()).items() if _is_ours(key)}
        bouts = _bouts(read_results(rows).readable)
        noted = await progress.done(saves, PROGRESS)
        beaten = noted | {bout.level for bout in bouts.values() if bout.is_won}
        if beaten != noted:
            await progress.add(saves, PROGRESS, *beaten)
        return cls(beaten, bouts, min(filter(_is_ours, await saves.unfinished()), default=None))

    @property
    def rung(self) -> Rung | None:
        return next_rung(self.beaten)

    def bout_with(self, rung: Rung) -> Bout:
        played = [bout for bout in self.bouts.values() if bout.level == rung.level]
        return played[-1].continued() if played else Bout(rung.level)

    def next_game(self, rung: Rung, settings: Settings) -> Match | str:
        """What the table should open. It is the chosen game, without house rules."""
        if self.unfinished:
            return self.unfinished
        seats = Seat(settings.first_person.name), bot_seat(rung.level)
        dealer = self.bout_with(rung).dealer
        game = Game.new(settings.variant, len(seats), dealer=dealer)
        match = Match(game, Series.fresh(seats, dealer), origin=Ladder())
        # Games are counted, since a clock can be set back.
        match.id = f"{_PREFIX}{match.id}.{len(self.bouts)}"
        return match


def _is_ours(game_id: str) -> bool:
    """A copy that an import has kept beside a game has a ~ in its id, and counts for nothing."""
    return game_id.startswith(_PREFIX) and "~" not in game_id


def _bouts(results: list[Result]) -> dict[str, Bout]:
    latest: dict[str, Bout] = {}
    bouts = {}
    for result in sorted(results, key=lambda result: number_of(result.id)):
        if level := result.outcome.seats[VILLAGER].level:
            bouts[result.id] = latest[level] = latest.get(level, Bout(level)).after(result)
    return bouts
