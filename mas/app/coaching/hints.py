"""A person who can ask for a hint: the best move, a reason for it, and the next best."""

from mas.app.play.agents import Person
from mas.app.play.claims import Claim
from mas.app.play.frames import Advice, Note
from mas.app.play.match import Match
from mas.app.slices import result_of
from mas.bots.loading import load_search
from mas.engine.view import View


class Coached(Person):
    async def advise(self, match: Match) -> Note:
        from mas.app.coaching.reasons import facts  # the coach loads only when it is wanted

        assert match.due is not None
        await self.breathe()
        options = match.options()
        if len(options) == 1:  # not by the view, which is ahead of a turn that waits for `done`
            return Advice(int(options[0]), (Claim(facts.ONLY_MOVE),))
        return await self.advice_on(match.game.view(match.due))

    async def advice_on(self, view: View) -> Advice:
        for _ in load_search("mas.app.coaching.advice"):
            await self.breathe()
        from mas.app.coaching.advice import advice_from
        from mas.app.coaching.opinion import look

        return advice_from(await result_of(look(view), self.breathe))
