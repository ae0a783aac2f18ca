"""A person who can ask for a hint: the move that `master` would make, and a reason for it."""

from mas.app.play.agents import CLOCK_SECONDS, Person
from mas.app.play.frames import Advice, Note
from mas.app.play.match import Match
from mas.app.slices import last_answer
from mas.bots.levels import make_bot
from mas.engine.view import View


class Coached(Person):
    async def advise(self, match: Match) -> Note:
        from mas.app.coaching.facts import Fact  # the reasons load only when they are wanted
        from mas.app.coaching.reasons import reason_for

        assert match.due is not None
        await self.breathe()
        options, view = match.options(), match.game.view(match.due)
        if len(options) == 1:  # not by the view, which is ahead of a turn that waits for `done`
            return Advice(int(options[0]), Fact.ONLY_MOVE.value)
        move = await self.best_move(view, match.seed)
        fact, cards, seat = reason_for(view, move)
        return Advice(int(move), fact.value, cards, seat)

    async def best_move(self, view: View, seed: int) -> int:
        return await last_answer(make_bot("master", seed).think(view), self.breathe, CLOCK_SECONDS)
