import pytest

from mas.app.people import with_faces_from
from mas.app.play.series import Series
from mas.app.seats import PEOPLE_FACES, Seat, cast, read_seats, write_seats
from mas.app.storage.tallies import Tallies
from mas.engine.errors import MasError

BOT = Seat(level="casual")


@pytest.mark.parametrize("face", [None, *PEOPLE_FACES])
def test_a_person_s_face_is_stored_and_shown_beside_their_own_name(face):
    seats = (Seat("Bo", face=face), BOT)
    assert read_seats({"seats": write_seats(seats)}) == seats
    assert (cast(seats)[0].name, cast(seats)[0].face) == ("Bo", face)


@pytest.mark.parametrize("seat", [Seat(face=3), Seat(face=18), BOT._replace(face=12)])
def test_people_and_bots_have_faces_of_their_own(seat):
    with pytest.raises(MasError, match="face"):
        read_seats({"seats": write_seats([seat, BOT])})


def test_a_face_follows_its_person_and_changes_no_tally():
    plain, faced = (Seat("Bo"), BOT), (BOT, Seat("bo", face=12))
    assert with_faces_from(faced, plain) == (Seat("Bo", face=12), BOT)
    assert Tallies().note(Series(plain, (2, 1), 0)).series(faced).tally == (1, 2)
