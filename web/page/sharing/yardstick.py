"""Märta's result with the same cards. She plays them in the background."""

from mas.app.language.texts import _
from mas.app.play.match import Match
from mas.app.play.origin import Score
from mas.app.seats import Seat, cast
from mas.app.sharing.challenge import score_text
from mas.app.sharing.yardstick import LEVEL, masters_score
from page.browser import dom
from page.shell.part import Page, Part
from page.ui.markup import Markup, h
from page.ui.widgets import avatar


class Yardstick(Part):
    def __init__(self, app: Page, played: Match, seat: int) -> None:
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
