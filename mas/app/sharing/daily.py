"""Today's deal: one deck, table and bot seed for each calendar date. See docs/links.md."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import date

from mas.app.language.texts import _
from mas.app.play.match import Match
from mas.app.play.origin import Daily
from mas.app.play.series import Series
from mas.app.seats import Seat
from mas.app.sharing.attempts import number_of
from mas.app.sharing.challenge import score_of, score_text
from mas.app.statistics.results import Result, read_results
from mas.engine.game import Game

_BOTS = (Seat(level="casual"), Seat(level="skilled"), Seat(level="casual"))
_PREFIX = "daily-"
PLAYER = 0


def key(day: date) -> str:
    """What the ids of all attempts at a day's deal begin with."""
    return f"{_PREFIX}{day}-"


def deal(day: date, name: str = "") -> Match:
    seats = (Seat(name), *_BOTS)
    dealer = day.toordinal() % len(seats)
    game = Game.new("mas", len(seats), dealer=dealer, seed=f"mas daily {day}")
    series = Series.fresh(seats, dealer)
    return Match(game, series, seed=day.toordinal(), origin=Daily(day))


def first_results(rows: Mapping[str, str]) -> dict[date, Result]:
    """Each date's first finished attempt, out of all stored results."""
    attempts = {game_id: row for game_id, row in rows.items() if game_id.startswith(_PREFIX)}
    firsts: dict[date, Result] = {}
    for result in sorted(read_results(attempts).readable, key=lambda each: number_of(each.id)):
        if isinstance(result.origin, Daily) and result.outcome.loser is not None:
            firsts.setdefault(result.origin.day, result)
    return firsts


def begun(unfinished: Iterable[str]) -> dict[date, str]:
    """The id of each date's unfinished attempt."""
    attempts = {}
    for game_id in unfinished:
        with suppress(ValueError):
            if game_id.startswith(_PREFIX):
                attempts[date.fromisoformat(game_id.removeprefix(_PREFIX)[:10])] = game_id
    return attempts


def result_text(match: Match, day: date) -> str:
    """How it went, with nothing about the cards."""
    score, players = score_of(match, PLAYER), len(match.seats)
    mark = "🟥" if score.place == players else "🟩"
    places = "".join(mark if place == score.place else "⬜" for place in range(1, players + 1))
    return f"Mas · {_('Today’s deal')} {day}\n{places} {score_text(score, players)}"
