"""How today's deal or a shared one went, beside the friends' results and Märta's."""

from mas.app.language.texts import _
from mas.app.play.match import Match
from mas.app.play.origin import Score, Shared
from mas.app.seats import Seat, cast
from mas.app.sharing.challenge import Challenge, score_of, score_text, verdict
from mas.app.sharing.daily import PLAYER
from mas.app.sharing.standings import Standings, standings
from mas.app.sharing.yardstick import LEVEL, masters_score
from page.browser import dom
from page.sharing.lineup import score_lines
from page.shell.screen import Panel
from page.shell.shell import Shell
from page.ui.markup import Content, Markup, h
from page.ui.widgets import avatar


class Yardstick(Panel):
    """Märta's result with the same cards. She plays them in the background."""

    def __init__(self, app: Shell, played: Match, seat: int) -> None:
        super().__init__(app)
        self._players = len(played.seats)
        self._score: Score | None = None
        self.start(self._play(played, seat))

    async def _play(self, played: Match, seat: int) -> None:
        await dom.breathe()
        self._score = await masters_score(played, seat, dom.breathe)

    def render(self) -> Markup:
        (master,) = cast([Seat(level=LEVEL)])
        about = _("{name}, with the same cards").format(name=master.name)
        result = score_text(self._score, self._players) if self._score else _("Thinking…")
        return h(
            "div.score.yardstick",
            avatar(master),
            h("span.row-text", h("span.detail", about), h("strong", result)),
            data_played=self._score is not None,
        )


class Comparison(Panel):
    _content: Content = None

    async def load(self, match: Match) -> None:
        rival = match.origin if isinstance(match.origin, Shared) else None
        seat = rival.seat if rival else PLAYER
        mine, title, rivals = score_of(match, seat), _("Today’s deal"), []
        if not mine.place:
            return
        if rival:
            title = verdict(mine, rival) if rival.score.place else _("A shared deal")
            rivals = (await standings(self.app.saves, Challenge.of(match, seat))).rivals
            rivals += [rival] if rival.score.place and rival not in rivals else []
        name = cast(match.seats)[seat].name
        self._content = h("h2", title), score_lines(Standings(mine, rivals), len(match.seats), name)
        self._yardstick = self.add(Yardstick(self.app, match, seat))

    def render(self) -> Content:
        return self._content and h(
            "div.panel.tally.comparison", self._content, self._yardstick.render()
        )
