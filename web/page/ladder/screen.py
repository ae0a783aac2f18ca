"""The ladder: who is next, the whole village, and the ending for whoever has beaten them all."""

from mas.app.ladder.climb import Climb
from mas.app.ladder.villagers import ABOUT, player_of
from mas.app.language.texts import _
from mas.app.language.words import VARIANT_NAMES
from mas.app.seats import LEVELS
from mas.bots.ladder import RUNGS, Rung
from page.ladder.score import score
from page.shell import routes
from page.shell.screen import Screen
from page.ui.markup import Markup, h
from page.ui.widgets import avatar, button, icon, page_head


class LadderScreen(Screen):
    async def read(self) -> None:
        self._climb = await Climb.load(self.app.saves)

    def render(self) -> Markup:
        beaten = sum(rung.level in self._climb.beaten for rung in RUNGS)
        tally = _("{beaten} of {count} beaten").format(beaten=beaten, count=len(RUNGS))
        rung = self._climb.rung
        return h(
            "main.ladder.cloth",
            page_head(_("The ladder"), h("p.detail", tally)),
            self._challenge(rung) if rung else _ending(),
            h(
                "section.panel.village",
                h("h2", _("The village")),
                h("ol", [self._villager(each) for each in RUNGS]),
            ),
        )

    def _challenge(self, rung: Rung) -> Markup:
        bout = self._climb.bout_with(rung)
        terms = _("{game}, best of three. No hints, and no undo.")
        label = _("Challenge {name}").format(name=rung.name)
        if self._climb.unfinished or bout.wins or bout.losses:
            label = _("Continue") if self._climb.unfinished else _("Next game")
        return h(
            "section.challenge",
            avatar(player_of(rung)),
            h("h2", rung.name),
            h("p", _(ABOUT[rung.level])),
            bool(bout.wins or bout.losses) and score(bout, rung),
            button([icon("play"), label], "open", routes.ladder_game, look="primary.large"),
            h("p.terms", terms.format(game=VARIANT_NAMES[self.app.settings.variant])),
        )

    def _villager(self, rung: Rung) -> Markup:
        is_beaten = rung.level in self._climb.beaten
        rank = _("{level}, rating {rating}").format(level=_(LEVELS[rung.level]), rating=rung.rating)
        return h(
            "li",
            avatar(player_of(rung), hat=is_beaten),
            h(
                "div.row-text",
                h("p", h("span.row-title", rung.name), " ", h("span.detail", rank)),
                h("p.detail", _(ABOUT[rung.level])),
            ),
            is_beaten and h("span.beaten", icon("check"), role="img", aria_label=_("Beaten")),
            aria_current="step" if rung == self._climb.rung else None,
        )


def _ending() -> Markup:
    story = _(
        "Märta puts on the hat, for the first time that anyone can remember. Then she laughs, "
        "pours the coffee and hands you the deck. From now on, they come to challenge you."
    )
    crowd = [
        h("li", avatar(player_of(rung), hat=True), style=f"--place:{place}")
        for place, rung in enumerate(RUNGS)
    ]
    return h(
        "section.challenge.ending",
        icon("trophy"),
        h("h2", _("Champion of the village")),
        h("ul.crowd", crowd, aria_hidden=True),
        h("p", story),
    )
