"""What has been added to format 1 since the first release. Every release must open it as it is."""

import json
from datetime import date

import pytest

from mas.app.ladder.climb import Climb
from mas.app.phones import party
from mas.app.play.origin import Score, Shared
from mas.app.play.skill import Skill
from mas.app.puzzles.collection import PROGRESS, puzzles
from mas.app.seats import Seat, cast
from mas.app.sharing.attempts import Attempts
from mas.app.sharing.challenge import Challenge
from mas.app.sharing.standings import standings
from mas.app.statistics.rating import latest_skills
from mas.app.statistics.results import read_results
from mas.app.storage import progress, streak
from mas.app.storage.store import TABLES
from tests.app.storage.saved_games import FORMAT_1, Device, finish
from tests.app.storage.stores import MemoryStore

FIXTURE = (FORMAT_1.with_name("format_1_additions") / "backup.json").read_bytes()
ROWS = {(table, key): text for table in TABLES for key, text in json.loads(FIXTURE)[table].items()}
ASA, BO = Seat("Åsa", face=12), Seat("Bo", face=15)
SEATS = (ASA, Seat(level="lisa", face=1), Seat(level="greta", face=7))
SKILL = Skill(38, 23, 44, {"yields": 10, "sheds_low": 76, "never_picks_up": 19})


@pytest.fixture(params=["database", "backup"])
def device(request):
    device = Device(MemoryStore(ROWS if request.param == "database" else {}))
    if request.param == "backup":
        assert device.restore(FIXTURE).faults == []
    yield device
    assert (device.saves.faults, device.aside()) == ({}, [])


def test_every_game_opens_and_agrees_with_its_result(device):
    results = {result["id"]: result for result in device.results()}
    assert len(results) == 8 and list(device.unfinished()) == ["as-host"]
    for game_id, result in results.items():
        assert result.items() <= ({"format": 1} | device.load(game_id).to_result()).items()


def test_settings_faces_and_levels(device):
    settings = device.settings()
    assert (settings.seats, settings.large_print, settings.banter) == (SEATS, True, False)
    assert [player.name for player in cast(settings.seats)[1:]] == ["Lisa", "Greta"]


def test_tallies(device):
    assert device.series(SEATS)[1:] == ((1, 0, 0), 0)
    assert device.series((ASA, BO))[1:] == ((0, 1), 1)


def test_the_ladder(device):
    assert finish(progress.done(device.saves, "ladder")) == {"beginner"}
    climb = finish(Climb.load(device.saves))
    assert climb.bout_with(climb.rung)[:3] == ("lisa", 0, 1)


def test_skill_and_whose_games_they_are(device):
    results, unreadable = read_results(device.store.table("results"))
    own = [result for result in results if "åsa" in result.outcome.people]
    assert (len(own), unreadable, latest_skills(own, "åsa")) == (5, {}, [SKILL])
    assert not any("bo" in result.outcome.people for result in results)
    assert device.load("scored").skills == {0: SKILL}


def test_shared_deals(device):
    challenge, score = Challenge.of(device.load("scored"), 0), Score(3, False, 38)
    assert finish(standings(device.saves, challenge)) == (score, [Shared(0, score, "Bo")])
    assert finish(Attempts.find(device.saves, "another link", challenge.dealt.game)).seen
    assert finish(streak.days_played(device.saves)) == {date(2027, 1, 4)}


def test_other_progress(device):
    expected = {
        "mistakes": {"2027-01-04/3/scored", "2027-01-04/9/scored"},
        "mended": {"3/scored"},
        "offers": {"forced"},
    }
    assert {name: finish(progress.done(device.saves, name)) for name in expected} == expected
    assert finish(progress.done(device.saves, PROGRESS)) & {each.line for each in puzzles()}


def test_a_game_of_phones_goes_on(device):
    resumed = finish(party.party_of(device.saves, device.load("as-host")))
    assert [guest.seat for guest in resumed.guests] == [BO]
    assert device.load("as-guest").people_here == [1]


def test_the_device_itself_knows_its_guests_and_its_own_keys():
    device = Device(MemoryStore(ROWS))
    (guest,) = finish(party.party_of(device.saves, device.load("as-host"))).guests
    assert (guest.key, guest.stand_in, guest.owed) == ("b" * 32, "bot", {"as-host": (1, True)})
    assert finish(party.key_for(device.saves, 9)) == "ea988e2c2fe04e6bd81a49978dfd8b5a"
