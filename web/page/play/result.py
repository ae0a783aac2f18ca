"""Who became mas, the tally, and the next deal."""

from mas.app.language.texts import N_, _
from mas.app.language.words import VARIANT_NAMES
from mas.app.play.match import Match
from mas.app.play.narration import gave_up, sentence
from mas.app.play.origin import Daily, Ladder, Own
from mas.app.seats import cast
from mas.engine.errors import MasError
from mas.engine.events import Lost
from page.data.notices import update_offer
from page.play.skill import SkillPanel
from page.shell import routes
from page.shell.screen import Screen
from page.ui.markup import Content, Markup, h
from page.ui.widgets import avatar, button, confetti, icon, icon_button, named


class Result(Screen):
    async def load(self, game: Match | str) -> None:
        match = await self.app.saves.require(game)
        if match.loser is None:
            raise MasError(N_("The game was not played to the end"))
        self.match, self._loser = match, match.loser
        self.way_back, self.bookmark = routes.result(match), routes.result(match.id)
        self._standing: Content = None
        self._onward: Content = None
        if match.origin == Ladder():
            from page.ladder.score import sequel

            self._standing, self._onward = await sequel(self.app.saves, match)
        self._skill = self.add(SkillPanel(self.app, match))

    def render(self) -> Markup:
        match, players = self.match, cast(self.match.seats)
        loser, own = players[self._loser], match.origin == Own()
        tally = match.series.after(self._loser).tally
        got_away = len(match.people) == 1 and loser.level is not None
        if match.resigned is not None:
            remark = gave_up(loser)
        elif got_away:
            remark = _("You got away!")
        elif own and len(match.people) == 1:
            remark = _("Better luck next time. You deal!")
        else:
            remark = _("The mas deals the next game.") if own else ""
        sharing = (
            routes.daily(match.origin.day)
            if isinstance(match.origin, Daily)
            else routes.share(match.id)
        )
        return h(
            "main.result.cloth",
            h(
                "div.result-head",
                icon_button(icon("house"), _("Start screen"), "back"),
                h("p", VARIANT_NAMES[match.game.rules.variant]),
                match.assisted and h("span.badge", _("Assisted")),
            ),
            h(
                "div.result-loser" + ".got-away" * got_away,
                h(
                    "div.result-faces",
                    got_away and [avatar(players[match.people[0]], mood="glad"), confetti()],
                    avatar(loser, hat=True),
                ),
                h("h1", sentence(Lost(self._loser), players), tabindex=-1),
                h("p", remark),
            ),
            h(
                "div.result-panels",
                self._standing,
                own
                and h(
                    "div.panel.tally",
                    h("h2", _("Times mas")),
                    h("ol", [h("li", named(one), h("strong", tally[one.seat])) for one in players]),
                ),
                self._skill.render(),
                update_offer(self.app),
            ),
            h(
                "div.result-actions",
                button([icon("search"), _("Review")], "open", routes.review(match.id)),
                button([icon("share-2"), _("Share")], "open", sharing),
                self.onward(),
            ),
            data_loser=self._loser,
        )

    def onward(self) -> Content:
        label = _("Next game") if self.match.origin == Own() else _("New game")
        return self._onward or button(label, "start", look="primary.large")

    async def on_start(self) -> None:
        following = None
        if self.match.origin == Own():
            series = await self.app.saves.series(self.match.seats)
            following = self.match.following(self.app.settings, series)
        await self.app.open(routes.table(following))
