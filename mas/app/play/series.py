"""Games in a row between the same players: the tally, and who deals next."""

from typing import NamedTuple

from mas.app import documents
from mas.app.documents import Document
from mas.app.seats import Seat, read_seats, write_seats

MAX_TALLY = 1_000_000


class Series(NamedTuple):
    seats: tuple[Seat, ...]
    tally: tuple[int, ...]  # times mas, by seat
    dealer: int

    @classmethod
    def fresh(cls, seats: tuple[Seat, ...], dealer: int | None = None) -> "Series":
        """Unless told otherwise the last seat deals, so that the first plays early."""
        return cls(seats, (0,) * len(seats), len(seats) - 1 if dealer is None else dealer)

    def after(self, loser: int) -> "Series":
        tally = tuple(count + (seat == loser) for seat, count in enumerate(self.tally))
        return Series(self.seats, tally, dealer=loser)

    def to_document(self) -> Document:
        return {"seats": write_seats(self.seats), "tally": list(self.tally), "dealer": self.dealer}

    @classmethod
    def from_document(cls, document: Document) -> "Series":
        seats = read_seats(document)
        tally = documents.numbers(document, "tally", MAX_TALLY)
        if len(tally) != len(seats):
            raise documents.unexpected("tally", tally)
        return cls(seats, tuple(tally), documents.number(document, "dealer", len(seats)))
