"""Who sits at a table that is about to be played, and how a deal went."""

from mas.app.play.match import Match
from mas.app.play.origin import Score
from mas.app.seats import cast
from mas.app.sharing.challenge import rival_name, score_text
from mas.app.sharing.standings import Standings
from page.ui.markup import Content, Markup, h
from page.ui.widgets import icon, named


def lineup(match: Match) -> Markup:
    seats = [h("li", named(one), h("span.detail", one.strength)) for one in cast(match.seats)]
    return h("ul.lineup", seats)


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
    scores.sort(key=lambda line: line[0].order)
    return [score_line(name, score, players) for score, name in scores]


def mark(lost: bool) -> Markup:
    """The mas's hat, or a tick."""
    return h("span.mark.lost", h("span.mas-hat")) if lost else h("span.mark.safe", icon("check"))
