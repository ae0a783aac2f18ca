"""Who sits at a table that is about to be played, and how a deal went."""

from mas.app.language.texts import _
from mas.app.play.match import Match
from mas.app.play.origin import Score, Shared
from mas.app.seats import LEVELS, cast
from mas.app.sharing.challenge import Challenge, rival_name, score_of, score_text, verdict
from mas.app.sharing.daily import PLAYER
from mas.app.sharing.standings import Standings, standings
from mas.app.storage.library import Library
from page.ui.markup import Content, Markup, h
from page.ui.widgets import avatar, icon


def lineup(match: Match) -> Markup:
    return h(
        "ul.lineup",
        [
            h(
                "li",
                avatar(player),
                h("span.name", player.name),
                player.level and h("span.detail", _(LEVELS[player.level])),
            )
            for player in cast(match.seats)
        ],
    )


def score_line(name: str, score: Score, players: int) -> Markup:
    return h(
        "div.score",
        mark(score.place == players),
        h("span.row-text", h("span.detail", name), h("strong", score_text(score, players))),
    )


def score_lines(known: Standings, players: int, own_name: str) -> Content:
    """Everyone's result on a deal, the best first."""
    scores = [(known.own, own_name)] if known.own else []
    scores += [(rival.score, rival_name(rival)) for rival in known.rivals]
    return [score_line(name, score, players) for score, name in sorted(scores)]


async def comparison(library: Library, match: Match) -> Content:
    """How today's deal went, or a shared one beside the results that friends have sent."""
    rival = match.origin if isinstance(match.origin, Shared) else None
    seat = rival.seat if rival else PLAYER
    mine, title, rivals = score_of(match, seat), _("Today’s deal"), []
    if not mine.place:
        return None
    if rival:
        title = verdict(mine, rival) if rival.score.place else _("A shared deal")
        rivals = (await standings(library, Challenge.of(match, seat))).rivals
        rivals += [rival] if rival.score.place and rival not in rivals else []
    lines = score_lines(Standings(mine, rivals), len(match.seats), cast(match.seats)[seat].name)
    return h("div.panel.tally.comparison", h("h2", title), lines)


def mark(lost: bool) -> Markup:
    """The mas's hat, or a tick."""
    return h("span.mark.lost", h("span.mas-hat")) if lost else h("span.mark.safe", icon("check"))
