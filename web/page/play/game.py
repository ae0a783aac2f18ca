"""A game at the table. It opens with a `Match`, a stored game's id, or nothing for a new deal."""

import asyncio

from mas.app.coaching.hints import Coached
from mas.app.coaching.scores import Scorer
from mas.app.language.texts import _
from mas.app.people import with_faces_from
from mas.app.play.agents import Bot, Person
from mas.app.play.controller import Controller
from mas.app.play.frames import Frame
from mas.app.play.match import Match
from mas.app.play.turn import Turn
from mas.app.storage import progress
from mas.app.storage.autosave import GameAutosave
from page.browser import dom
from page.play.forced_moves import ForcedMoves
from page.play.table_screen import TableScreen
from page.shell import routes
from page.ui.markup import Markup, h
from page.ui.widgets import icon, icon_button


class GameScreen(TableScreen):
    async def load(self, game: Match | str | None) -> None:
        saves = self.app.saves
        settings = self.app.settings
        game = game or Match.deal(settings, await saves.series(settings.seated))
        match = await saves.require(game)
        if match.away and not match.over:
            raise routes.Instead(routes.host(match))
        match.series = match.series._replace(seats=with_faces_from(settings.seats, match.seats))
        self.bookmark = routes.result(match.id)  # the game may be decided by then
        kind = Coached if match.may_be_helped else Person
        person = kind(dom.breathe, lambda: self.app.settings.play_forced)
        agents = [person if seat.is_person else Bot(dom.breathe) for seat in match.seats]
        self._scorer = Scorer(dom.breathe)
        await self.sit_down(Controller(match, agents, GameAutosave(saves)))
        self._forced = self.add(ForcedMoves(self.app, self.table))

    async def leave(self) -> routes.Route:
        self.controller.leave()
        await asyncio.wait([self._running])
        await self.app.saves.leave_game()
        return routes.home

    def render(self) -> Markup:
        view, may_be_helped = self.table.view, self.controller.match.may_be_helped
        tools = [
            icon_button(icon("menu"), _("Menu"), "open", routes.menu),
            bool(view.frame.open_hands)
            and icon_button(icon("eye"), _("Open hands"), "open", routes.open_hands),
            may_be_helped
            and self.app.settings.memory_aid
            and icon_button(icon("brain"), _("Memory aid"), "open", routes.memory),
        ]
        return view.render(tools, view.helpers() if may_be_helped else None)

    def presented(self, frame: Frame) -> None:
        match, turn = self.controller.match, self.table.view.turn
        if frame.prompt == "over":
            # A game that was abandoned, perhaps in another tab, has no mas.
            self.app.run(
                self.app.open(routes.home if match.loser is None else routes.result(match))
            )
        elif turn:
            self.start(self._offer_help(turn))
            self.start(self._scorer.keep_up(match))

    def receive(self, frame: Frame) -> None:
        """The score is finished while the last moves are shown, to be ready for the result."""
        super().receive(frame)
        match = self.controller.match
        if frame.events and match.decided:
            self.start(self._scorer.score(match))

    async def _offer_help(self, turn: Turn) -> None:
        if self.app.settings.tips:
            await self._offer_tip(turn)
        await self._forced.notice(turn)

    async def _offer_tip(self, turn: Turn) -> None:
        """A rule's tip is shown once ever."""
        await dom.breathe()  # the turn is shown before any tips are loaded
        from mas.app.teaching.tips import tip_for

        view, shown = self.table.view, await progress.done(self.app.saves, "tips")
        if view.turn is not turn or view.note:
            return
        if tip := tip_for(turn, shown, hands_secret=view.frame.covered):
            view.note = lambda: [icon("graduation-cap"), h("p.tip", _(tip.text), data_tip=tip.name)]
            self.app.render()
            self.app.announce(_(tip.text))
            await progress.add(self.app.saves, "tips", tip.name)
