"""Each group keeps its tally, and a person can be renamed with all of their games."""

import asyncio
import json

import pytest

import mas
from mas.app.phones import party
from mas.app.renaming import rename
from mas.app.seats import Seat
from mas.app.statistics.figures import people
from mas.app.statistics.results import read_results
from mas.app.storage.store import TABLES
from tests.app.storage.saved_games import FORMAT_1, SEATS, Device, finish
from tests.app.storage.stores import MemoryStore
from tests.games import match_of

YOU, ANNA, BO = Seat(), Seat("Anna"), Seat("Bo")
STINA, MARTA = Seat(level="casual"), Seat(level="master")


def lose(device, seats, loser):
    match = match_of(mas.Game.new("mas", len(seats)), *seats)
    match.give_up(loser)
    device.save(match)
    return match


def names_in_statistics(device):
    return set(people(read_results(device.store.table("results")).readable))


def renaming(device, person, name):
    finish(rename(device.library, person, name, lambda: asyncio.sleep(0)))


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


@pytest.mark.parametrize(("old", "person"), [(YOU, ""), (Seat("Ana"), "ana")])
def test_a_renamed_person_keeps_their_games_also_after_an_older_backup(old, person):
    device = Device()
    match = lose(device, (old, STINA), 0)
    older = device.backup()
    renaming(device, person, "Anna")
    assert device.restore(older).known == 1
    assert names_in_statistics(device) == {"anna"}
    assert device.load(match.id).seats == (ANNA, STINA)
    assert device.series((ANNA, STINA)).tally == (1, 0)


def test_nobody_is_renamed_to_someone_who_sat_beside_them():
    device = Device()
    match = lose(device, (ANNA, BO), 0)
    renaming(device, "bo", "ANNA")
    assert device.load(match.id).seats == (ANNA, BO)


def lose_on_phones(device, seats):
    """The first seat is played here, and the second on another phone."""
    match = match_of(mas.Game.new("mas", len(seats)), *seats, away=(1,))
    match.give_up(0)
    device.save(match)
    return match


@pytest.mark.parametrize(
    ("before", "person", "after"),
    [
        ((YOU, BO), "", (ANNA, BO)),
        ((YOU, YOU), "", (ANNA, YOU)),
        ((YOU, YOU), 0, (YOU, YOU)),
        ((YOU, YOU), 1, (YOU, YOU)),
        ((YOU, BO), "bo", (YOU, BO)),
        ((YOU, ANNA), "", (YOU, ANNA)),
    ],
)
def test_a_game_of_phones_is_renamed_for_whom_the_statistics_count_it(before, person, after):
    device = Device()
    match = lose_on_phones(device, before)
    renaming(device, person, "Anna")
    (result,) = read_results(device.store.table("results")).readable
    assert device.load(match.id).seats == result.outcome.seats == after


def test_a_renamed_host_has_the_new_name_at_the_table_and_the_guests_keep_their_seats():
    device, match = Device(), match_of(mas.Game.new("mas", 2), Seat("Ana"), BO, away=(1,))
    device.save(match)
    places = [party.Place(Seat("Ana")), party.Place(BO, key="b" * 32)]
    finish(party.store_party(device.library, party.Party(places, game=match.id)))
    finish(party.remember_name(device.library, "Ana"))
    renaming(device, "ana", "Anna")
    resumed = finish(party.party_of(device.library, device.load(match.id)))
    assert (resumed.seats, resumed.guests[0].key) == ((ANNA, BO), "b" * 32)
    assert finish(party.own_seat(device.library, device.settings())) == ANNA
