"""The puzzles by grade, and which of them are solved."""

from typing import Any

from mas.app.language.texts import _
from mas.app.puzzles.collection import GRADES, PROGRESS, next_unsolved, puzzles
from mas.app.storage import progress
from page.shell import routes
from page.shell.screen import Screen
from page.ui.markup import Markup, h
from page.ui.widgets import button, icon, page_head


class Puzzles(Screen):
    async def load(self, argument: Any) -> None:
        self._solved = await progress.done(self.app.library, PROGRESS)

    def render(self) -> Markup:
        solved = [puzzle.line in self._solved for puzzle in puzzles()]
        size, upcoming = len(solved) // len(GRADES), next_unsolved(self._solved)
        tally = _("{solved} of {count} solved").format(solved=sum(solved), count=len(solved))
        grades = [
            h(
                "div.panel.grade",
                h("h2", _(name)),
                h("ol", [_tile(index, solved[index]) for index in range(first, first + size)]),
            )
            for name, first in zip(GRADES, range(0, len(solved), size), strict=True)
        ]
        return h(
            "main.puzzles",
            page_head(_("Puzzles"), h("p.detail", tally)),
            h("p", _("Open cards, a perfect opponent, and one lead that wins. Find it!")),
            upcoming is not None
            and button(
                [icon("play"), puzzle_title(upcoming)],
                "open",
                routes.puzzle(upcoming),
                look="primary.large",
            ),
            grades,
        )


def puzzle_title(index: int) -> str:
    return _("Puzzle {number}").format(number=index + 1)


def _tile(index: int, solved: bool) -> Markup:
    label = ", ".join([puzzle_title(index), *[_("Solved!")] * solved])
    look = "solved" if solved else ""
    content = [index + 1, solved and icon("check")]
    return h("li", button(content, "open", routes.puzzle(index), look=look, aria_label=label))
