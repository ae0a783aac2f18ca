from mas.app.play.banter import Banter
from mas.app.seats import Seat, cast
from mas.engine import events as ev
from tests.games import mask

PLAYERS = cast([Seat(), Seat(level="casual"), Seat(level="master")])


def test_a_mood_lasts_until_the_next_move_and_only_bots_speak():
    banter = Banter()
    assert banter.hear(ev.PickedUp(0, mask("2C 3C 4C 5C")), PLAYERS) is None
    assert banter.hear(ev.Played(1, mask("6H 7H 8H 9H")), PLAYERS).seat == 1
    assert banter.moods == {0: "shocked", 1: "smug"}
    banter.hear(ev.Played(0, mask("2C 2D 2H 2S")), PLAYERS)
    assert banter.moods == {1: "smug"}


def test_remarks_are_rare_but_the_mas_has_the_last_word():
    banter = Banter()
    assert banter.hear(ev.Skiten((3, 0, 0), (0, 1, 2)), PLAYERS).seat == 1
    assert banter.hear(ev.WentOut(2), PLAYERS) is None
    assert banter.hear(ev.Lost(1), PLAYERS).seat == 1
    assert banter.moods == {1: "glum", 2: "glad"}


def test_every_bot_has_a_voice():
    for level in ("beginner", "casual", "skilled", "master"):
        players = cast([Seat(level=level)] * 6)
        assert all(Banter().hear(ev.Lost(seat), players) for seat in range(6))
