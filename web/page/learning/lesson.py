"""One lesson, played at the real table. It is opened with the lesson's name."""

from mas.app.language.texts import _
from mas.app.language.words import with_cards
from mas.app.play.frames import Choice, Frame
from mas.app.teaching.lessons import COURSES
from mas.app.teaching.script import lesson_controller
from page.browser import dom
from page.play.table_screen import TableScreen
from page.shell import routes
from page.ui.markup import Content, Markup, h
from page.ui.widgets import button, icon, icon_button, with_pips


class LessonScreen(TableScreen):
    async def load(self, name: str) -> None:
        self._course, self._index = next(
            (course.lessons, index)
            for course in COURSES
            for index, lesson in enumerate(course.lessons)
            if lesson.name == name
        )
        self._lesson = self._course[self._index]
        self._at = 0  # the step being shown; one past the last when the lesson is over
        await self.sit_down(lesson_controller(self._lesson, self.app.saves, dom.breathe))

    @property
    def _is_over(self) -> bool:
        return self._at == len(self._lesson.steps)

    @property
    def _words(self) -> str:
        lesson = self._lesson
        return with_cards(lesson.closing if self._is_over else lesson.steps[self._at].idea)

    def opened(self) -> None:
        self.app.announce(self._words)  # the note announces only its changes
        super().opened()

    async def leave(self) -> routes.Route:
        return routes.lessons

    def presented(self, frame: Frame) -> None:
        if isinstance(frame.prompt, Choice) and frame.prompt.task:
            self._at = frame.prompt.task.number
        elif frame.prompt == "over":
            self._at = len(self._lesson.steps)
            self.table.view.show.reset(frame.scene)
            self.app.render()
            dom.find("#lesson-onward").focus(preventScroll=True)

    def render(self) -> Markup:
        # The words stay while a move is shown, so that they can be read beside what happens.
        count = len(self._course)
        place = _("Lesson {number} of {count}").format(number=self._index + 1, count=count)
        note = h(
            "div.lesson-note",
            h("h2", _(self._lesson.title), h("small", place)),
            h("p", with_pips(self._words), id=f"lesson-words-{self._at}"),
            h("div.lesson-progress", self._bars(), aria_hidden=True),
        )
        way_out = icon_button(icon("x"), _("Leave the lesson"), "back")
        return self.table.view.render(way_out, None, note=note, moves=self._ways_on())

    def _bars(self) -> Content:
        here = self._at / len(self._lesson.steps)
        return [
            h("span", style=f"--done:{here if index == self._index else index < self._index:.0%}")
            for index in range(len(self._course))
        ]

    def _ways_on(self) -> Content:
        if not self._is_over:
            return None
        again = button(_("Once more"), "open", routes.lesson(self._lesson.name), id="lesson-again")
        if self._lesson is self._course[-1]:
            return [again, button(_("Play a game"), "start", look="primary", id="lesson-onward")]
        following = routes.lesson(self._course[self._index + 1].name)
        return [
            again,
            button(_("Next lesson"), "open", following, look="primary", id="lesson-onward"),
        ]
