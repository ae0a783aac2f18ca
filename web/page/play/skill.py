"""Each person's skill score on the result screen, and how a fixed deal went for others."""

from collections.abc import Callable

from mas.app.coaching.scores import ensure_scored
from mas.app.language.texts import _
from mas.app.play.match import Match
from mas.app.play.origin import Daily, Shared
from mas.app.seats import Player, cast
from mas.app.statistics.luck_and_skill import praise, sentence
from page.browser import dom
from page.shell.screen import Panel
from page.shell.shell import Shell
from page.ui.markup import Content, Markup, h


class SkillPanel(Panel):
    """It has its size from the start, so that nothing moves when the scores arrive."""

    def __init__(self, app: Shell, match: Match) -> None:
        super().__init__(app)
        self._match = match
        self._others: Callable[[], Content] = lambda: None
        self.start(self._score())

    async def _score(self) -> None:
        match = self._match
        await dom.breathe()
        await ensure_scored(self.app.saves, match, dom.breathe)
        if isinstance(match.origin, Daily | Shared):
            self.app.render()
            await dom.breathe()
            from page.sharing.comparison import Comparison  # most games have no use for it

            comparison = self.add(Comparison(self.app))
            await comparison.load(match)
            self._others = comparison.render

    def render(self) -> Content:
        match = self._match
        people = [player for player in cast(match.seats) if player.seat in match.people_here]
        return [
            bool(people)
            and h(
                "ul.panel.skills",
                [self._row(player, named=len(people) > 1) for player in people],
                aria_label=_("Skill"),
                aria_live="polite",
                data_scored=bool(match.skills),
            ),
            self._others(),
        ]

    def _row(self, player: Player, *, named: bool) -> Markup:
        match, seat = self._match, player.seat
        if skill := match.skills.get(seat):
            title, text = praise(skill.score), sentence(match, seat)
        elif seat in match.skills:
            title, text = _("No score"), _("There was no real choice to make.")
        else:
            title, text = _("Weighing every choice…"), ""
        return h(
            "li",
            _dial(skill.score if skill else None),
            h("p", h("strong", named and f"{player.name}: ", title), h("span.detail", text)),
        )


def _dial(score: int | None) -> Markup:
    figure = h("b", "–" if score is None else score)
    return h("span.dial", h("small", _("Skill")), " ", figure, style=f"--score:{score or 0}%")
