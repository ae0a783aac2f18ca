"""A single game that comes from a file. See docs/records.md."""

from binascii import crc32

from mas.app import documents
from mas.app.documents import BadDocument
from mas.app.language.texts import N_
from mas.app.play.match import Match
from mas.app.play.origin import Continued
from mas.app.play.series import Series
from mas.app.seats import Seat
from mas.engine.game import Game


def is_backup(parsed: object) -> bool:
    return isinstance(parsed, dict) and "backup" in parsed


def game_from_file(content: bytes) -> Game:
    """Raises `MasError` with the cause."""
    documents.check_size(len(content), documents.MAX_RECORD_BYTES)
    parsed = documents.parse_file(content)
    if is_backup(parsed):
        raise BadDocument(N_("This is a backup, not one game. Import it in the app’s settings"))
    return Game.from_record(parsed)


def visiting_match(game: Game, level: str | None = None) -> Match:
    """A record has no names, and never counts as anyone's result.

    With a level, one person takes the seat that is due, and bots of that level take the rest.
    """
    seats = tuple(Seat(level=None if seat == game.turn else level) for seat in range(game.players))
    match = Match(game, Series.fresh(seats, game.dealer), origin=Continued())
    if match.over:  # so that the history has it once, however often it is imported
        match.id = f"record-{crc32(str(game.to_record()).encode()):08x}"
    return match
