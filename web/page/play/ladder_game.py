"""The table, with the ladder's next game on it."""

from mas.app.ladder.climb import Climb
from mas.app.play.match import Match
from mas.bots.ladder import RUNGS
from page.play.game import GameScreen


class LadderGame(GameScreen):
    async def load(self, game: Match | str | None) -> None:
        climb = await Climb.load(self.app.saves)
        # Another tab may have reached the top since the button was drawn.
        await super().load(climb.next_game(climb.rung or RUNGS[-1], self.app.settings))
