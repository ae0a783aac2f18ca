"""One lesson, played at the real table. It is opened with the lesson's name."""

from typing import Any

from mas.app import progress
from mas.app.scene import scene_of
from mas.app.seats import Player
from mas.app.teaching.lessons import LESSONS
from mas.app.teaching.script import PUPIL, LessonMatch, LessonTurn, say
from mas.app.texts import _
from mas.app.turn import Turn
from mas.engine.moves import Move
from page import dom
from page.markup import Content, Markup, h
from page.table.hand import move_buttons
from page.table.screen import Table
from page.widgets import button, icon, icon_button, with_pips


class LessonTable(Table):
    is_saved = False
    match: LessonMatch

    async def load(self, name: Any) -> None:
        self._index = [lesson.name for lesson in LESSONS].index(name)
        self._lesson = LESSONS[self._index]
        self._at = 0  # the step being shown; one past the last when the lesson is over
        await super().load(LessonMatch(self._lesson))

    @property
    def _is_over(self) -> bool:
        return self._at == len(self._lesson.steps)

    @property
    def _words(self) -> str:
        return say(self._lesson.closing if self._is_over else self._lesson.steps[self._at].idea)

    def opened(self) -> None:
        self.app.announce(self._words)  # the note announces only its changes
        super().opened()

    async def back(self) -> None:
        await self.app.open("lessons")

    async def opponent_turn(self) -> list[Move]:
        return [self.match.next_move]

    def turn_began(self, turn: Turn) -> None:
        guided = self.turn = LessonTurn(self.match)
        self._at = self._lesson.steps.index(guided.step)
        super().turn_began(guided)

    async def finished(self) -> None:
        self._at = len(self._lesson.steps)
        self.show.reset(scene_of(self.match, PUPIL))
        self.app.render()
        dom.find("#lesson-onward").focus(preventScroll=True)
        await progress.add(self.app.library, "lessons", self._lesson.name)

    def render(self) -> Markup:
        # The words stay while a move is shown, so that they can be read beside what happens.
        place = _("Lesson {number} of {count}").format(number=self._index + 1, count=len(LESSONS))
        self.note = h(
            "div.lesson-note",
            h("h2", _(self._lesson.title), h("small", place)),
            h("p", with_pips(self._words), id=f"lesson-words-{self._at}"),
            h("div.lesson-progress", self._bars(), aria_hidden=True),
        )
        return super().render()

    def _bars(self) -> Content:
        here = self._at / len(self._lesson.steps)
        return [
            h("span", style=f"--done:{here if index == self._index else index < self._index:.0%}")
            for index in range(len(LESSONS))
        ]

    def start_tools(self) -> Content:
        return icon_button(icon("x"), _("Leave the lesson"), "back")

    def helpers(self) -> Content:
        return None

    def moves(self, players: tuple[Player, ...]) -> Content:
        if not self._is_over:
            return move_buttons(self.turn, self.show.scene.phase)
        again = button(_("Once more"), "open", f"lesson:{self._lesson.name}", id="lesson-again")
        if self._lesson is LESSONS[-1]:
            return [again, button(_("Play a game"), "start", look="primary", id="lesson-onward")]
        following = f"lesson:{LESSONS[self._index + 1].name}"
        return [
            again,
            button(_("Next lesson"), "open", following, look="primary", id="lesson-onward"),
        ]


SCREEN = LessonTable
