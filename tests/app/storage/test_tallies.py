"""Each group keeps its tally."""

import json

import mas
from mas.app.seats import Seat
from mas.app.storage.store import TABLES
from tests.app.storage.saved_games import FORMAT_1, SEATS, Device
from tests.app.storage.stores import MemoryStore
from tests.games import match_of

YOU, ANNA, BO = Seat(), Seat("Anna"), Seat("Bo")
STINA, MARTA = Seat(level="casual"), Seat(level="master")


def lose(device, seats, loser):
    match = match_of(mas.Game.new("mas", len(seats)), *seats)
    match.give_up(loser)
    device.save(match)
    return match


def test_a_tally_and_its_dealer_outlast_games_of_other_groups():
    device = Device()
    for seats, loser in [((ANNA, BO), 1), ((ANNA, STINA), 0), ((ANNA, BO, STINA), 0)] * 2:
        lose(device, seats, loser)
    assert device.series((ANNA, BO))[1:] == ((0, 2), 1)
    assert device.series((Seat("bo"), ANNA))[1:] == ((2, 0), 0)
    assert device.series((BO, STINA)) is None


def test_a_tally_outlasts_another_bot_and_a_typed_name():
    device = Device()
    lose(device, (YOU, STINA), 0)
    assert device.series((YOU, MARTA)).tally == (1, 0)
    device.change_tallies(lambda old: old.carry_over((YOU, MARTA), (ANNA, MARTA)))
    assert lose(device, (ANNA, STINA), 0).series.tally == (1, 0)
    assert device.series((ANNA, STINA)).tally == (2, 0)


def test_a_reset_is_not_undone_by_a_game_under_way_or_an_older_backup():
    device = Device()
    lose(device, (ANNA, BO), 0)
    under_way, older = match_of(mas.Game.new("mas", 2), ANNA, BO), device.backup()
    under_way.series = device.series((ANNA, BO))
    device.change_tallies(lambda old: old.reset((ANNA, BO)))
    device.restore(older)
    under_way.give_up(1)
    device.save(under_way)
    assert device.series((ANNA, BO)).tally == (0, 1)


def test_a_backup_brings_each_group_s_tally():
    device, other = Device(), Device()
    lose(device, (ANNA, BO), 0)
    lose(other, (ANNA, STINA), 0)
    device.restore(other.backup())
    assert [device.series(seats).tally for seats in ((ANNA, BO), (ANNA, STINA))] == [(1, 0)] * 2


def test_the_first_release_s_tally_goes_on():
    tables = json.loads((FORMAT_1 / "backup.json").read_bytes())
    rows = {(table, key): text for table in TABLES for key, text in tables[table].items()}
    device = Device(MemoryStore(rows))
    lose(device, (ANNA, BO), 0)
    lose(device, SEATS, 0)
    assert device.series(SEATS).tally == (2, 0, 1)
    assert ("profile", "series") not in device.store.rows
