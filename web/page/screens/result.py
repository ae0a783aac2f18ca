"""Who became mas, the tally, and the next deal."""

from mas.app.match import Match
from mas.app.seats import Player, cast
from mas.app.texts import _
from mas.app.words import VARIANT_NAMES
from page.markup import Content, Markup, h
from page.screen import Screen
from page.widgets import avatar, button, icon, icon_button


class Result(Screen):
    async def load(self, match: Match) -> None:
        assert match.loser is not None
        self.match, self._loser = match, match.loser

    def render(self) -> Markup:
        match, players = self.match, cast(self.match.seats)
        loser, own = players[self._loser], match.kind == "own"
        tally = match.series.after(self._loser).tally
        if match.resigned is not None:
            remark = _("{name} gave up.").format(name=loser.name)
        elif len(match.people) == 1 and loser.level:
            remark = _("You are safe. Well played!")
        elif own and len(match.people) == 1:
            remark = _("Better luck next time. You deal!")
        else:
            remark = _("The mas deals the next game.") if own else ""
        sharing = f"daily:{match.label}" if match.kind == "daily" else f"share:{match.id}"
        return h(
            "main.result.cloth",
            h(
                "div.result-head",
                icon_button(icon("house"), _("Start screen"), "back"),
                h("p", VARIANT_NAMES[match.game.rules.variant]),
                match.assisted and h("span.badge", _("Assisted")),
            ),
            h(
                "div.result-loser",
                avatar(loser, hat=True),
                h("h1", _("{name} became mas").format(name=loser.name), tabindex=-1),
                h("p", remark),
            ),
            own
            and h(
                "div.panel.tally",
                h("h2", _("Times mas")),
                h("ol", [_tally_seat(player, tally[player.seat]) for player in players]),
            ),
            self._comparison(),
            h(
                "div.result-actions",
                button([icon("search"), _("Review")], "open", f"review:{match.id}"),
                button([icon("share-2"), _("Share")], "open", sharing),
                button(_("Next game") if own else _("New game"), "start", look="primary.large"),
            ),
            data_loser=self._loser,
        )

    async def on_start(self) -> None:
        following = None
        if self.match.kind == "own":
            following = self.match.following(self.app.settings, await self.app.library.series())
        await self.app.open("table", following)

    def _comparison(self) -> Content:
        if self.match.kind not in ("daily", "shared"):
            return None
        from page.sharing.lineup import comparison  # most games have no use for it

        return comparison(self.match)


def _tally_seat(player: Player, times: int) -> Markup:
    return h("li", avatar(player), h("span.name", player.name), h("strong", times))


SCREEN = Result
