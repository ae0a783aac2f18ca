"""Who decides for a seat. Lessons and puzzles have agents of their own."""

from collections.abc import Callable, Generator, Sequence

from mas.app.play.frames import Choice, Note
from mas.app.play.match import Match
from mas.app.play.origin import Daily, Shared
from mas.app.slices import Breathe, last_answer
from mas.bots.levels import make_bot
from mas.engine.game import Game
from mas.engine.moves import DONE, Move

CLOCK_SECONDS = 2.0


class Agent:
    def __init__(self, breathe: Breathe) -> None:
        self.breathe = breathe

    def ask(self, match: Match) -> Choice | None:
        """What a person is asked at the table. With None, the agent is to `choose`."""
        return None

    async def choose(self, match: Match) -> Sequence[Move]:
        """The moves of the turn that is due. With none, play stops here."""
        return ()

    async def remark(self, match: Match) -> Note:
        """What there is to say, unasked, as the turn begins."""
        return None

    async def advise(self, match: Match) -> Note:
        """The answer when a hint is asked for."""
        return None


class Person(Agent):
    def __init__(self, breathe: Breathe, plays_forced: Callable[[], bool] = lambda: False) -> None:
        super().__init__(breathe)
        self._plays_forced = plays_forced

    def ask(self, match: Match) -> Choice | None:
        if self._plays_forced() and match.forced_move():
            return None
        return Choice(tuple(map(int, match.options())))

    async def choose(self, match: Match) -> Sequence[Move]:
        return match.options()


class Bot(Agent):
    async def choose(self, match: Match) -> Sequence[Move]:
        """The whole turn at once, so that a `done` makes no pause of its own."""
        await self.breathe()  # drawing the move before is enough for one frame
        game, seat = match.game.copy(), match.game.turn
        assert seat is not None
        bot = make_bot(str(match.seats[seat].level), match.seed + seat)
        limit = float("inf") if isinstance(match.origin, Daily | Shared) else CLOCK_SECONDS
        moves: list[Move] = []
        while not moves or DONE in game.legal_moves():
            moves.append(await last_answer(bot.think(game.view(seat)), self.breathe, limit))
            game.play(moves[-1])
        return moves


class StandInBot(Agent):
    """Plays for a person who is away. Move by move as they would, so its steps tell no more."""

    async def choose(self, match: Match) -> Sequence[Move]:
        await self.breathe()
        if len(options := match.options()) == 1:
            return options
        assert match.due is not None
        answers = make_bot("casual", match.seed + match.due).think(match.game.view(match.due))
        return [await last_answer(answers, self.breathe, CLOCK_SECONDS)]


def play_out(match: Match) -> Generator[None, None, Game]:
    """The end of a game that only bots are left in, quickly: they all play as `casual`."""
    game, bot = match.game.copy(), make_bot("casual", match.seed)
    while game.turn is not None:
        game.play(bot.choose(game.view(game.turn)))
        yield
    return game
