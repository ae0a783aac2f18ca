"""Version 2: a bot is any of ten and has a face, and a deal ends with its sender's skill score.

As in the first, nothing here may be reordered or extended.
"""

from mas.app.seats import Seat
from mas.app.sharing import format1
from mas.app.sharing.digits import Reader, Writer

LEVELS = (
    *("beginner", "lisa", "olle", "casual", "nisse"),
    *("karin", "skilled", "greta", "anders", "master"),
)
SKILLS = (None, *range(101))
_FACES = (None, *range(10))


def write_seat(out: Writer, seat: Seat) -> None:
    out.put((None, *LEVELS), seat.level)
    if seat.is_person:
        format1.write_name(out, seat.name)
    else:
        out.put(_FACES, seat.face)


def read_seat(source: Reader) -> Seat:
    if level := source.take((None, *LEVELS)):
        return Seat(level=level, face=source.take(_FACES))
    return Seat(format1.read_name(source))
