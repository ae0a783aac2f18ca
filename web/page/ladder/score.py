"""How a match on the ladder stands, and what a game's result has led to."""

from mas.app.ladder.climb import VILLAGER, WINS_NEEDED, Bout, Climb
from mas.app.language.texts import _
from mas.app.play.match import Match
from mas.app.storage.saves import Saves
from mas.bots.ladder import RUNGS, Rung
from page.shell import routes
from page.ui.markup import Content, Markup, h
from page.ui.widgets import button, icon


def score(bout: Bout, rung: Rung) -> Markup:
    games = h("strong", f"{bout.wins}–{bout.losses}")
    return h("p.bout", h("span", _("You")), " ", games, " ", h("span", rung.name))


async def sequel(saves: Saves, match: Match) -> tuple[Content, Markup]:
    """The ladder's parts of the result screen: a panel, and the button that leads on."""
    climb = await Climb.load(saves)
    if (bout := climb.bouts.get(match.id)) is None:
        return None, _onward(_("The ladder"), routes.ladder)
    rung = next(rung for rung in RUNGS if rung.level == bout.level)
    onward = _onward(_("Next game"), routes.ladder_game)
    if bout.is_won:
        title, following = _("You have beaten {name}!"), climb.rung
        label = _("On to {name}").format(name=following.name) if following else None
        onward = _onward(label or [icon("trophy"), _("Take your bow")], routes.ladder)
    elif bout.is_lost:
        title = _("{name} wins this match")
        onward = _onward(_("Try again"), routes.ladder_game)
    elif match.assisted and match.loser == VILLAGER:
        title = _("A win with help doesn’t count")
    else:
        title = _("First to {wins} wins")
    heading = h("h2", title.format(name=rung.name, wins=WINS_NEEDED))
    return h("div.panel.tally", heading, score(bout, rung)), onward


def _onward(label: Content, route: routes.Route) -> Markup:
    return button(label, "open", route, look="primary.large")
