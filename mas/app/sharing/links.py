"""A match as a link's fragment, and back."""

from collections.abc import Sequence
from urllib.parse import unquote

from mas.app.language.texts import N_, _
from mas.app.play.match import Match
from mas.app.play.origin import Continued, Received, Score
from mas.app.play.series import Series
from mas.app.seats import Seat
from mas.app.sharing import formats
from mas.app.sharing.challenge import Challenge, score_of
from mas.app.sharing.digits import Reader, Writer
from mas.app.sharing.envelope import DAMAGED, MAX_TEXT, BadLink, Envelope, find, seal
from mas.app.sharing.formats import FORMATS
from mas.engine.errors import InvalidRecord

DAILY = "#daily"
_DEAL, _GAME = "d", "g"


def deal_link(match: Match, seat: int) -> str:
    """The deal, with how it went for whoever had this seat. Only their name is in it."""
    seats = [other._replace(name="") for other in match.seats]
    seats[seat] = Seat(match.seats[seat].name)
    score = Score(0, False) if isinstance(match.origin, Continued) else score_of(match, seat)
    version, out = _write_table(match, seats, score.skill)
    out.put(range(len(seats)), seat)
    out.put(range(len(seats) + 1), score.place)
    out.put(FORMATS[version].skills, score.skill)
    return seal(Envelope(version, _DEAL, out.number))


def fits_in_link(match: Match) -> bool:
    return match.loser is not None and len(match.game.moves) <= formats.MAX_MOVES


def game_link(match: Match) -> str:
    """A game that `fits_in_link`, with every move."""
    version, out = _write_table(match, match.seats)
    out.put((None, *match.people), match.resigned)
    formats.write_moves(out, match.game)
    return seal(Envelope(version, _GAME, out.number))


def is_daily_link(text: str) -> bool:
    return DAILY in unquote(unquote(text[:MAX_TEXT])).lower()


def read_link(text: str) -> Challenge | Match:
    """The deal or the finished game that a text links to. Raises `BadLink` with the cause."""
    version, kind, number = find(text)
    source = Reader(number)
    try:
        game = FORMATS[version].read_start(source)
    except InvalidRecord as error:
        raise BadLink(N_("This link holds an impossible game: {cause}"), cause=error) from None
    seats = tuple(FORMATS[version].read_seat(source) for _seat in range(game.players))
    match = Match(
        game, Series.fresh(seats, game.dealer), formats.read_seed(source), origin=Received()
    )
    match.assisted = source.take(formats.FLAG)
    shared: Challenge | Match | None = None
    if kind == _DEAL:
        shared = _read_deal(source, match, version)
    elif kind == _GAME:
        shared = _read_game(source, match)
    if not shared or source.rest:
        raise BadLink(DAMAGED)
    return shared


def _write_table(
    match: Match, seats: Sequence[Seat], skill: int | None = None
) -> tuple[int, Writer]:
    """In the oldest version that can say it all, for friends who have yet to update."""
    version = min(at for at in FORMATS if FORMATS[at].can_say(match.game.rules, seats, skill))
    out = Writer()
    FORMATS[version].write_start(out, match.game)
    for seat in seats:
        FORMATS[version].write_seat(out, seat)
    formats.write_seed(out, match.seed)
    out.put(formats.FLAG, match.assisted)
    return version, out


def _read_deal(source: Reader, match: Match, version: int) -> Challenge | None:
    seat = source.take(range(len(match.seats)))
    place = source.take(range(len(match.seats) + 1))
    score = Score(place, match.assisted, source.take(FORMATS[version].skills))
    return Challenge(match, seat, score) if seat in match.people else None


def _read_game(source: Reader, match: Match) -> Match | None:
    match.resigned = source.take((None, *match.people))
    if not formats.read_moves(source, match.game) or match.loser is None:
        return None
    if len(match.people) == 1:  # without a name, the sender would be shown as "You"
        seats = tuple(
            Seat(seat.name or _("Your friend")) if seat.is_person else seat for seat in match.seats
        )
        match.series = match.series._replace(seats=seats)
    return match
