"""The puzzles by grade, and which of them are solved."""

from datetime import date

from mas.app.coaching import retry
from mas.app.language.texts import _, ngettext
from mas.app.puzzles.collection import GRADES, PROGRESS, next_unsolved, puzzles
from mas.app.storage import progress
from page.shell import routes
from page.shell.screen import Screen
from page.ui.markup import Content, Markup, h
from page.ui.widgets import button, icon, page_head, row


class Puzzles(Screen):
    async def read(self) -> None:
        self._solved = await progress.done(self.app.saves, PROGRESS)
        self._own = await retry.due(self.app.saves, date.today())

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
            self._own_mistakes(),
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

    def _own_mistakes(self) -> Content:
        count = len(self._own)
        waiting = ngettext("{count} move to do better", "{count} moves to do better", count)
        title, detail = _("From your own games"), waiting.format(count=count)
        return count > 0 and h(
            "div.panel.own-puzzles", row(icon("target"), title, "own", detail=detail)
        )

    async def on_own(self) -> None:
        await self.app.open(routes.retry(self._own[0]))


def puzzle_title(index: int) -> str:
    return _("Puzzle {number}").format(number=index + 1)


def _tile(index: int, solved: bool) -> Markup:
    label = ", ".join([puzzle_title(index), *[_("Solved!")] * solved])
    look = "solved" if solved else ""
    content = [index + 1, solved and icon("check")]
    return h("li", button(content, "open", routes.puzzle(index), look=look, aria_label=label))
