"""A puzzle at the table: the referee defends, gives hints and says when the win has gone."""

from collections.abc import Callable, Sequence

from mas.app.coaching.advice import advice_from
from mas.app.coaching.hints import Coached
from mas.app.coaching.opinion import Opinion
from mas.app.coaching.reasons import facts
from mas.app.play.claims import Claim
from mas.app.play.controller import Controller
from mas.app.play.frames import Advice, Note
from mas.app.play.match import Match
from mas.app.puzzles.collection import DEFENDER, PROGRESS, Puzzle
from mas.app.puzzles.referee import Referee, open_state
from mas.app.slices import Breathe, result_of
from mas.app.storage.autosave import ProgressAutosave
from mas.app.storage.saves import Saves
from mas.engine.moves import Move
from mas.engine.view import View


class Refereed(Coached):
    def __init__(
        self, breathe: Breathe, plays_forced: Callable[[], bool], referee: Referee
    ) -> None:
        super().__init__(breathe, plays_forced)
        self._referee = referee

    async def remark(self, match: Match) -> Note:
        is_won = await result_of(self._referee.is_won(open_state(match.game)), self.breathe)
        return None if is_won else "slipped"

    async def advice_on(self, view: View) -> Advice:
        state = view.determinize()
        winning = await result_of(self._referee.winning_moves(state), self.breathe)
        best = await self._best_move(view)
        if not winning:
            return Advice(best, (Claim(facts.SLIPPED),))
        proved = {int(move): move in winning for move in view.legal_moves}
        risks = {move: float(not wins) for move, wins in proved.items()}
        return advice_from(Opinion(view, best, risks, proved))

    async def _best_move(self, view: View) -> int:
        return await result_of(self._referee.best_move(view.determinize()), self.breathe)


class Defender(Refereed):
    def ask(self, match: Match) -> None:
        return None

    async def choose(self, match: Match) -> Sequence[Move]:
        return [Move(await self._best_move(match.game.view(DEFENDER)))]


def _is_solved(match: Match) -> bool:
    return match.loser == DEFENDER and not match.assisted


def puzzle_controller(
    puzzle: Puzzle, saves: Saves, breathe: Breathe, plays_forced: Callable[[], bool]
) -> Controller:
    match = puzzle.match()
    referee = Referee(open_state(match.game))
    agents = [kind(breathe, plays_forced, referee) for kind in (Refereed, Defender)]
    return Controller(match, agents, ProgressAutosave(saves, PROGRESS, puzzle.line, _is_solved))
