"""An opened or pasted link: a deal is offered, and a finished game goes to the review."""

from mas.app.language.texts import _
from mas.app.language.words import VARIANT_NAMES, rules_changed
from mas.app.play.match import Match
from mas.app.play.origin import Shared
from mas.app.sharing import envelope
from mas.app.sharing.attempts import note_laid_open
from mas.app.sharing.challenge import verdict
from mas.app.sharing.links import read_link
from mas.app.sharing.standings import note_received, standings
from page.sharing.lineup import lineup, score_lines
from page.sharing.offer import Offer
from page.shell import routes
from page.ui.markup import Content, Markup, h
from page.ui.widgets import button, icon, row, sheet


class Link(Offer):
    async def load(self, text: str) -> None:
        if envelope.find(text).kind in (envelope.INVITATION, envelope.REPLY):
            raise routes.Instead(routes.join(text))
        shared = read_link(text)
        if isinstance(shared, Match):
            await note_laid_open(self.app.saves, shared.game)
            raise routes.Instead(routes.review(shared))
        self._challenge = shared
        await self.offer(shared.key, shared.dealt.game)
        await note_received(self.app.saves, shared)
        self._standings = await standings(self.app.saves, shared)

    def render(self) -> Markup:
        challenge, rival = self._challenge, self._challenge.origin
        players = len(challenge.dealt.seats)
        return sheet(
            self._title(rival),
            score_lines(self._standings, players, _("Your result")),
            self.introduction(),
            h("p", _("You get the same seat and the same cards.")),
            lineup(challenge.match(self.app.settings.first_person.name)),
            _rules_row(challenge.dealt),
            self.seen_before(),
            footer=self._buttons(len(challenge.dealt.people)),
        )

    def _title(self, rival: Shared) -> str:
        own, rivals = self._standings
        if rival not in rivals:
            return _("A shared deal")
        return verdict(own, rival) if own else _("Can you do better?")

    def _buttons(self, people: int) -> Content:
        if self.attempts.unfinished:
            return button(_("Continue"), "accept", look="primary.large")
        return [
            people > 1
            and button(_("Play as {count} people").format(count=people), "accept", "all"),
            button([icon("play"), _("Play")], "accept", look="primary.large"),
        ]

    async def on_rules(self) -> None:
        await self.app.open(routes.rules(self._challenge.dealt.game.rules))

    async def on_accept(self, together: str = "") -> None:
        fresh = self._challenge.match(self.app.settings.first_person.name, alone=not together)
        await self.sit_down(fresh)


def _rules_row(match: Match) -> Markup:
    rules = match.game.rules
    detail = rules_changed(rules) or _("Rules of this game")
    return row(icon("book-open"), VARIANT_NAMES[rules.variant], "rules", detail=detail)
