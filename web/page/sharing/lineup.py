"""Who sits at a table that is about to be played, and how a deal went."""

from mas.app.language.texts import _
from mas.app.play.match import Match
from mas.app.play.origin import Score, Shared
from mas.app.seats import LEVELS, cast
from mas.app.sharing.challenge import rival_name, score_of, score_text, verdict
from mas.app.sharing.daily import PLAYER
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


def comparison(match: Match) -> Content:
    """How today's deal went, or a shared one beside its sender's result."""
    rival = match.origin if isinstance(match.origin, Shared) else None
    players = len(match.seats)
    seat = rival.seat if rival else PLAYER
    mine = score_of(match, seat)
    if not mine.place:
        return None
    own_line = score_line(cast(match.seats)[seat].name, mine, players)
    if rival and rival.score.place:
        content = [
            h("h2", verdict(mine, rival)),
            own_line,
            score_line(rival_name(rival), rival.score, players),
        ]
    else:
        content = [h("h2", _("A shared deal") if rival else _("Today’s deal")), own_line]
    return h("div.panel.tally.comparison", content)


def mark(lost: bool) -> Markup:
    """The mas's hat, or a tick."""
    return h("span.mark.lost", h("span.mas-hat")) if lost else h("span.mark.safe", icon("check"))
