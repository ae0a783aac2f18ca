from mas.app.people import with_faces_from
from mas.app.play.series import Series
from mas.app.seats import Seat
from mas.app.storage.tallies import Tallies

BOT = Seat(level="casual")


def test_a_face_follows_its_person_and_changes_no_tally():
    plain, faced = (Seat("Bo"), BOT), (BOT, Seat("bo", face=12))
    assert with_faces_from(faced, plain) == (Seat("Bo", face=12), BOT)
    assert Tallies().note(Series(plain, (2, 1), 0)).series(faced).tally == (1, 2)
