import json

from mas.app.seats import Seat, cast
from mas.app.settings import Settings

BOT = Seat(level="master")


def test_bots_give_way_when_the_game_has_fewer_seats_and_come_back():
    seats = (BOT, Seat("Anna"), BOT, BOT, Seat("Bo"), Seat("Cia"))
    settings = Settings().with_seats(seats)._replace(variant="skitgubbe")
    assert settings.seated == (BOT, Seat("Anna"), Seat("Bo"), Seat("Cia"))
    assert settings._replace(variant="mas").seated == seats


def test_house_rules_belong_to_their_game_and_a_reserve_waits_for_two_seats():
    settings = Settings().with_house_rules("mas", {"reserve": 12, "runs": False, "skiten": True})
    assert settings.rules.house_rules == {"runs": False}
    assert settings.with_seats([Seat(), BOT]).rules.reserve == 12
    assert settings._replace(variant="skitgubbe").rules.house_rules == {}


def test_settings_round_trip_and_remember_names():
    settings = Settings(language="sv", undo=False).with_house_rules("mas", {"pickup": "bottom"})
    settings = settings.with_seats([Seat("Anna"), BOT]).with_seats([Seat("Bo"), BOT])
    assert settings.names == ("Bo", "Anna")
    assert Settings.from_document(json.loads(json.dumps(settings.to_document()))) == settings


def test_no_two_at_a_table_share_a_bots_name():
    players = cast([Seat("Märta"), *[BOT] * 5])
    assert len({player.name.strip("\u2068\u2069") for player in players}) == 6


def test_two_people_never_have_the_same_name():
    seats = [Seat("Anna"), Seat("anna"), Seat("Anna 2"), Seat(), Seat()]
    stored = Settings.from_document(Settings(seats=tuple(seats)).to_document())
    for settings in (Settings().with_seats(seats), stored):
        assert [seat.name for seat in settings.seats] == ["Anna", "anna 3", "Anna 2", "", ""]


def test_hands_stay_open_only_for_the_people_who_chose_that():
    settings = Settings(seats=(Seat("Anna"), Seat()), open_hands=True)
    assert settings.with_seats([Seat("Anna"), Seat("Bo"), BOT]).open_hands
    assert not settings.with_seats([Seat("Cia"), Seat()]).open_hands
    assert not settings.with_seats([Seat("Anna"), Seat(), Seat()]).open_hands
