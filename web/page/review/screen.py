"""A game move by move, with every hand open and an analysis that fills in behind the scenes."""

import time
from collections.abc import Callable
from datetime import date
from typing import Any

from mas.app.coaching import retry
from mas.app.coaching.analysis import Analysis
from mas.app.coaching.timeline import Timeline, continued
from mas.app.language.texts import N_, _
from mas.app.language.words import cards_spoken, cards_text
from mas.app.play.match import Match
from mas.app.play.narration import gave_up, said_of, sentence
from mas.app.play.origin import Continued, Received
from mas.app.seats import cast
from mas.app.slices import last_answer, result_of
from mas.engine.events import Drew, Lost
from mas.engine.moves import DONE
from page.browser import dom
from page.review import graph, panels
from page.review.detour import Detour
from page.shell import routes
from page.table import board
from page.ui.markup import Markup, h
from page.ui.widgets import button, icon, icon_button, with_pips

_REDRAW_SECONDS = 0.4
_KEYS = {"ArrowLeft": -1, "ArrowRight": 1}


class Review(Detour):
    """Step n shows the hands before move n + 1, with that move's cards marked."""

    async def load(self, game: Match | str) -> None:
        await dom.breathe()  # importing this screen was work enough for one task
        match = await self.app.saves.require(game)
        levels = [seat.level for seat in match.seats]
        self.match, self.analysis = match, Analysis(match.game, match.people_here, levels)
        self._timeline = Timeline(match.game)
        self._last_step = len(self._timeline.moves)
        self._players = cast(match.seats)
        self._picture, self._drawn_at, self._listed = Markup(), time.monotonic(), 0
        self._go_to(self._last_step)
        self.bookmark = routes.review(match.id)
        if isinstance(match.origin, Received):  # it is stored nowhere but in its link
            from mas.app.sharing.links import game_link

            self.bookmark = routes.link(game_link(match))
        await dom.breathe()

    def opened(self) -> None:
        slider = dom.find(".graph input")
        self.listen(slider, "input", lambda _event: self.app.act("step", slider.value))
        self.start(self._analyse())

    async def leave(self) -> routes.Route:
        return self.way_back

    def render(self) -> Markup:
        analysis, step, still, players = self.analysis, self.step, self._still, self._players
        at_end, mistake = step == self._last_step, analysis.mistake_at(step)
        return h(
            "main.review.cloth" + ".at-end" * at_end + ".at-mistake" * bool(mistake),
            h(
                "div.review-head",
                icon_button(icon("arrow-left"), _("Back"), "back"),
                h("h1.unseen", _("Review"), tabindex=-1),
                board.supply(still.scene),
                h("p.move-number", f"{min(step + 1, self._last_step)}/{self._last_step}"),
            ),
            panels.open_hands(still, players, analysis, step),
            panels.costly_moves(analysis, players) if at_end else panels.trick(still, players),
            h(
                "div.comment.panel" if mistake else "div.comment",
                h("p.happened", with_pips(self._happened(cards_text))),
                at_end and h("p.usage", _("Step with the arrows, or drag along the graph")),
                mistake and panels.criticism(mistake, players),
                aria_live="polite",
            ),
            h(
                "div.graph-box",
                h(
                    "p.graph-title",
                    _("Risk of becoming mas, all hands open"),
                    self._progress(),
                ),
                graph.graph(self._picture, analysis, step, self._happened(cards_spoken)),
            ),
            self._controls(),
            data_analysed=analysis.is_done,
            data_step=step,
        )

    def _progress(self) -> Markup | None:
        if self.analysis.is_done:
            return None
        return h("progress", value=f"{self.analysis.progress:.2f}", aria_label=_("Thinking…"))

    def _controls(self) -> Markup:
        step = self.step
        return h(
            "div.review-controls",
            icon_button(icon("skip-back"), _("To the start"), "step", "0"),
            icon_button(icon("chevron-left"), _("Previous move"), "step", str(step - 1)),
            icon_button(icon("chevron-right"), _("Next move"), "step", str(step + 1)),
            icon_button(
                icon("circle-question-mark"),
                _("Next costly move"),
                "next_mistake",
                disabled=not self.analysis.mistakes,
            ),
            button(
                _("Play on from here"),
                "play_on",
                look="primary",
                disabled=self._still.scene.turn is None,
            ),
        )

    def _happened(self, name_cards: Callable[[int], str]) -> str:
        match, still, players = self.match, self._still, self._players
        if still.move:
            told = [event for event in still.events if not isinstance(event, Drew)]
            sentences = [sentence(event, players, name_cards) for event in told]
            if still.move == DONE:
                texts = N_("{name} added nothing"), N_("You added nothing")
                sentences.insert(0, said_of(players[still.scene.turn or 0], *texts))
            return ". ".join(sentences)
        if match.resigned is not None:
            return gave_up(players[match.resigned])
        if match.loser is None:
            return _("The game was not played to the end")
        return sentence(Lost(match.loser), players)

    def on_step(self, step: str) -> None:
        self._go_to(int(step))

    def on_next_mistake(self) -> None:
        """Go round the mistakes in the order of their list, and back to it."""
        stops = [*(mistake.step for mistake in self.analysis.mistakes), self._last_step]
        here = stops.index(self.step) if self.step in stops else -1
        self._go_to(stops[(here + 1) % len(stops)])

    async def on_retry(self, step: str) -> None:
        await self.app.open(routes.retry(retry.Retry(self.match, int(step))))

    async def on_play_on(self) -> None:
        game, name = self._timeline.game_at(self.step), self.app.settings.first_person.name
        await self.app.open(routes.table(continued(self.match, game, name)))

    def key_pressed(self, event: Any) -> None:
        if event.key in _KEYS and event.target.tagName != "INPUT":
            event.preventDefault()
            self.app.act("step", self.step + _KEYS[event.key])

    def _go_to(self, step: int) -> None:
        self.step = min(max(step, 0), self._last_step)
        self._still = self._timeline.still(self.step)

    async def _analyse(self) -> None:
        await result_of(self._timeline.bookmark_until(self._last_step), dom.breathe)
        await last_answer(self.analysis.run(), self._breathe)
        self._picture = graph.bands(self.analysis.risks, self._last_step)
        match = self.match
        if match.over and not isinstance(match.origin, Continued):
            own = (one.step for one in self.analysis.mistakes if one.seat in match.people_here)
            await retry.note_made(self.app.saves, match.id, own, date.today())

    async def _breathe(self) -> None:
        await dom.breathe()
        has_news = len(self.analysis.mistakes) > self._listed
        if has_news or time.monotonic() - self._drawn_at > _REDRAW_SECONDS:
            self._listed = len(self.analysis.mistakes)
            self._picture = graph.bands(self.analysis.risks, self._last_step)
            self.app.render()
            await dom.breathe()
            self._drawn_at = time.monotonic()
