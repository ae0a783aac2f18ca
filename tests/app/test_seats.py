import pytest

from mas.app.documents import BadDocument
from mas.app.seats import (
    PEOPLE_FACES,
    Seat,
    another_bot,
    bot_seat,
    cast,
    read_seats,
    with_faces,
    write_seats,
)
from mas.bots.ladder import RUNGS
from mas.engine.errors import MasError

FIRST_RELEASE = [Seat(), Seat(level="casual"), Seat(level="casual")]


def bots(seats):
    return [(player.name, player.level) for player in cast(seats) if player.level]


def test_each_of_the_ten_has_one_name_and_face():
    players = [cast([Seat(), bot_seat(rung.level)])[1] for rung in RUNGS]
    assert [(player.face, player.name) for player in players] == [
        (face, rung.name) for face, rung in enumerate(RUNGS)
    ]


def test_the_first_releases_bots_keep_their_names_and_levels():
    assert bots(FIRST_RELEASE) == [("Stina", "casual"), ("Olle", "casual")]
    assert bots([Seat("stina"), Seat(level="casual")]) == [("Olle", "casual")]


def test_removing_stina_removes_stina():
    you, _stina, olle = with_faces(FIRST_RELEASE)
    assert bots(read_seats({"seats": write_seats([you, olle])})) == [("Olle", "casual")]


def test_an_added_bot_is_somebody_new():
    assert another_bot(FIRST_RELEASE, "casual") == bot_seat("nisse")


def test_an_unknown_face_is_refused():
    with pytest.raises(BadDocument, match="face"):
        read_seats({"seats": write_seats([Seat(), Seat(level="casual", face=10)])})


def test_a_bot_that_plays_at_another_ones_level_says_so_instead_of_changing_its_title():
    assert [player.strength for player in cast(FIRST_RELEASE)] == ["", "Casual", "Like Stina"]
    assert cast([bot_seat("olle")])[0].strength == "Keen"


@pytest.mark.parametrize("face", [None, *PEOPLE_FACES])
def test_a_person_s_face_is_stored_and_shown_beside_their_own_name(face):
    seats = (Seat("Bo", face=face), bot_seat("casual"))
    assert read_seats({"seats": write_seats(seats)}) == seats
    assert (cast(seats)[0].name, cast(seats)[0].face) == ("Bo", face)


@pytest.mark.parametrize("seat", [Seat(face=3), Seat(face=18), Seat(level="casual", face=12)])
def test_people_and_bots_have_faces_of_their_own(seat):
    with pytest.raises(MasError, match="face"):
        read_seats({"seats": write_seats([seat, bot_seat("casual")])})
