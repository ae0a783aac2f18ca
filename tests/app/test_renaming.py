"""A person can be renamed with all of their games."""

import asyncio

import pytest

import mas
from mas.app.phones import party
from mas.app.renaming import rename
from mas.app.seats import Seat
from mas.app.statistics.figures import people
from mas.app.statistics.results import read_results
from tests.app.storage.saved_games import Device, finish
from tests.app.storage.test_tallies import ANNA, BO, STINA, YOU, lose
from tests.games import match_of


def names_in_statistics(device):
    return set(people(read_results(device.store.table("results")).readable))


def renaming(device, person, name):
    finish(rename(device.saves, person, name, lambda: asyncio.sleep(0)))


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
    finish(party.store_party(device.saves, party.Party(places, game=match.id)))
    finish(party.remember_name(device.saves, "Ana"))
    renaming(device, "ana", "Anna")
    resumed = finish(party.party_of(device.saves, device.load(match.id)))
    assert (resumed.seats, resumed.guests[0].key) == ((ANNA, BO), "b" * 32)
    assert finish(party.own_seat(device.saves, device.settings())) == ANNA


def test_a_host_who_gets_a_name_keeps_the_table_s_tally():
    device = Device()
    lose_on_phones(device, (YOU, BO))
    places = [party.Place(YOU), party.Place(BO, key="b" * 32)]
    finish(party.store_party(device.saves, party.Party(places)))
    renaming(device, "", "Anna")
    assert device.series((ANNA, BO)).tally == (1, 0)


def test_the_tallies_of_two_names_for_one_person_are_added():
    device = Device()
    for seats, loser in [((Seat("Ana"), STINA), 0), ((STINA, ANNA), 1), ((ANNA, STINA), 1)] * 2:
        lose(device, seats, loser)
    device.change_tallies(lambda old: old.reset((ANNA, STINA)))
    lose(device, (ANNA, STINA), 0)
    older = device.backup()
    renaming(device, "ana", "Anna")
    assert (device.series((ANNA, STINA)).tally, device.series((Seat("Ana"), STINA))) == (
        (3, 0),
        None,
    )
    device.restore(older)
    assert device.series((ANNA, STINA)).tally == (3, 0)


def test_games_that_a_typed_name_has_taken_over_are_not_added_again():
    device = Device()
    lose(device, (YOU, STINA), 0)
    device.change_tallies(lambda old: old.carry_over((YOU, STINA), (ANNA, STINA)))
    lose(device, (ANNA, STINA), 0)
    lose(device, (YOU, STINA), 1)
    renaming(device, "", "Anna")
    assert device.series((ANNA, STINA)).tally == (2, 1)


def test_a_tally_that_was_only_taken_over_follows_its_person_too():
    device = Device()
    lose(device, (YOU, STINA), 0)
    device.change_tallies(lambda old: old.carry_over((YOU, STINA), (Seat("Ana"), STINA)))
    renaming(device, "ana", "Anna")
    assert device.series((ANNA, STINA)).tally == (1, 0)


def test_a_guest_of_the_same_name_keeps_it_in_the_tally():
    device = Device()
    lose_on_phones(device, (ANNA, BO))
    lose(device, (BO, STINA), 0)
    renaming(device, "bo", "Bosse")
    assert device.series((ANNA, BO)).tally == device.series((Seat("Bosse"), STINA)).tally == (1, 0)
    assert device.series((ANNA, Seat("Bosse"))) is None
