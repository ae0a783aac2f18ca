"""Find the better move: the table as it stood before a mistake, for one move."""

from datetime import date

from mas.app.coaching import retry, verdicts
from mas.app.coaching.advice import advice_from
from mas.app.coaching.opinion import look
from mas.app.language.texts import N_, _
from mas.app.language.words import move_text
from mas.app.play.claims import reason_text
from mas.app.play.controller import Autosave, Controller
from mas.app.play.frames import Frame
from mas.app.seats import cast
from mas.app.slices import result_of
from mas.engine.errors import MasError
from page.browser import dom
from page.play.table_screen import TableScreen
from page.review.detour import Detour
from page.shell import routes
from page.shell.screen import Dialog
from page.ui.markup import Content, Markup, h
from page.ui.widgets import button, icon, icon_button, sheet, with_pips


class RetryScreen(Detour, TableScreen):
    """From a review it gets the match, and as a personal puzzle the stored game's id."""

    async def load(self, task: retry.Retry) -> None:
        self.task, saves = task, self.app.saves
        try:
            self.played = await saves.require(task.game)
            if not 0 <= task.step < len(self.played.game.moves):
                raise MasError(N_("This game has no such move"))
        except MasError:
            if isinstance(task.game, str):  # or it would stand first in line for ever
                await retry.note_mended(saves, task.game, task.step)
            raise
        match = retry.before_move(self.played, task.step)
        agents = [retry.Pupil(dom.breathe, task.step)] * len(match.seats)
        await self.sit_down(Controller(match, agents, Autosave()))

    async def leave(self) -> routes.Route:
        return routes.puzzles if isinstance(self.task.game, str) else routes.review(self.played)

    def render(self) -> Markup:
        view = self.table.view
        tools = [
            icon_button(icon("arrow-left"), _("Back"), "back"),
            icon_button(icon("brain"), _("Memory aid"), "open", routes.memory),
        ]
        hint = icon_button(icon("lightbulb"), _("Hint"), "hint", disabled=view.turn is None)
        return view.render(tools, hint)

    def presented(self, frame: Frame) -> None:
        view, match = self.table.view, self.controller.match
        if frame.prompt == "over":
            self.start(self.app.show(Verdict(self.app), self))
        elif len(match.game.moves) == self.task.step and not view.note:
            view.note = self._task

    def _task(self) -> Markup:
        played = move_text(self.played.game.moves[self.task.step])
        text = _("In the game: {move}. Find the better move.").format(move=played)
        return h("p", with_pips(text))


class Verdict(Dialog):
    async def load(self, table: RetryScreen) -> None:
        self._table, task, saves = table, table.task, self.app.saves
        match = table.controller.match
        self._players = cast(match.seats)
        self._mistake = await result_of(retry.verdict(match, task.step), dom.breathe)
        before = match.game.rewound(task.step)
        opinion = await result_of(look(before.view(before.turn or 0)), dom.breathe)
        self._advice = advice_from(opinion)
        self._is_best = match.game.moves[task.step] == opinion.best
        self._next: retry.Retry | None = None
        if isinstance(task.game, str):
            if not self._mistake and not match.assisted:
                await retry.note_mended(saves, task.game, task.step)
            others = (other for other in await retry.due(saves, date.today()) if other != task)
            self._next = next(others, None)

    def render(self) -> Markup:
        if mistake := self._mistake:
            content: Content = [
                h("p.damage", verdicts.damage(mistake)),
                h(
                    "details.answer",
                    h("summary", _("Show the answer")),
                    h("p", with_pips(verdicts.advice(mistake, self._players))),
                ),
            ]
            again = button(_("Try again"), "again", look="primary")
            return sheet(_("Not that one"), content, footer=[self._onward(""), again])
        reason = reason_text(self._advice.reason, self._players)
        text = _("The coach’s choice is {move}. {reason}").format(
            move=move_text(self._advice.move), reason=reason
        )
        return sheet(
            _("That’s the move!") if self._is_best else _("Good enough!"),
            h("p", with_pips(reason if self._is_best else text)),
            footer=self._onward("primary"),
        )

    def _onward(self, look: str) -> Markup:
        if self._next:
            return button(_("Next puzzle"), "next", look=look)
        label = _("Puzzles") if isinstance(self._table.task.game, str) else _("Back to the review")
        return button(label, "leave", look=look)

    async def on_again(self) -> None:
        await self.app.open(routes.retry(self._table.task))

    async def on_next(self) -> None:
        if self._next:
            await self.app.open(routes.retry(self._next))
