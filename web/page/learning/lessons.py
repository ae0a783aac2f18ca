"""The list of lessons: what the game is about, what is done, and one tap to go on."""

from mas.app.language.texts import _
from mas.app.storage import progress
from mas.app.teaching.lessons import COURSES, FIRST_COURSE
from mas.app.teaching.script import Course, Lesson
from page.shell import routes
from page.shell.screen import Screen
from page.ui.markup import Markup, h
from page.ui.widgets import button, icon, icon_button, page_head, row


class Lessons(Screen):
    async def read(self) -> None:
        self._done = await progress.done(self.app.saves, "lessons")

    def render(self) -> Markup:
        return h(
            "main.lessons",
            page_head(
                _("Learn Mas"),
                icon_button(icon("book-open"), _("Rules"), "open", routes.rules(None)),
            ),
            h(
                "p.lessons-goal",
                _("First you collect cards, then you race to get rid of them."),
                " ",
                h("b", _("The last one holding cards loses, and is called mas.")),
            ),
            [self._course(course) for course in COURSES],
            self._way_on(),
        )

    def _course(self, course: Course) -> Markup:
        rows = [self._row(number, lesson) for number, lesson in enumerate(course.lessons, 1)]
        return h("section", h("h2", _(course.title)), h("ol.panel", rows))

    def _row(self, number: int, lesson: Lesson) -> Markup:
        mark = h("span.lesson-number", number)
        if lesson.name in self._done:
            mark = h("span.lesson-number.done", icon("check"), h("span.unseen", _("Done")))
        return h("li", row(mark, _(lesson.title), "open", routes.lesson(lesson.name)))

    def _way_on(self) -> Markup:
        left = [lesson for lesson in FIRST_COURSE.lessons if lesson.name not in self._done]
        if not left:
            return button([icon("play"), _("Play")], "start", look="primary.large")
        has_begun = len(left) < len(FIRST_COURSE.lessons)
        label = _("Continue") if has_begun else _("Start: about five minutes")
        return button(label, "open", routes.lesson(left[0].name), look="primary.large")
