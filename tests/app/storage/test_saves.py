"""Saving: other tabs, failing storage, and damaged or newer data."""

import asyncio
import json
from datetime import date

import pytest

from mas.app.documents import NewerDocument
from mas.app.play.match import Match
from mas.app.settings import Settings
from mas.app.sharing import daily
from mas.app.storage import progress, reminders
from mas.app.storage.saves import Saves
from mas.app.storage.store import Conflict
from mas.engine.errors import MasError
from tests.app.storage.saved_games import (
    Device,
    dealt,
    device_with,
    finish,
    played_on,
    played_otherwise,
)


def dark(settings):
    return settings._replace(theme="dark")


def given_up(match):
    match.give_up(0)
    return match


def test_every_move_is_stored_and_the_result_counts_once():
    device, match = Device(), dealt()
    while not match.over:
        device.save(played_on(match, 1))
        assert Device(device.store).load(match.id).to_document() == match.to_document()
        assert device.open_game_id() == (None if match.over else match.id)
    device.save(match)
    assert [result["loser"] for result in device.results()] == [match.loser]
    assert sum(device.series().tally) == 1
    assert device.store.table("games") == {}


@pytest.mark.parametrize("moves", [1, 10_000])
def test_a_tab_that_is_behind_overwrites_nothing(moves):
    first = device_with(dealt())
    second = Device(first.store)
    behind = second.load("game1")
    first.save(played_on(first.load("game1"), moves))
    before = dict(first.store.rows)
    for change in (played_otherwise, given_up):
        with pytest.raises(Conflict):
            second.save(change(behind))
    assert first.store.rows == before


def test_two_tabs_that_finish_different_games_at_once_both_count():
    first = Device()
    tabs = [first.saves, Device(first.store).saves]

    async def finish_both():
        await asyncio.gather(*(tab.save(given_up(dealt(seed))) for seed, tab in enumerate(tabs)))

    finish(finish_both())
    assert first.series().tally == (2, 0, 0)


def test_two_tabs_that_make_progress_at_once_keep_both():
    first = Device()
    tabs = {"a": first.saves, "b": Device(first.store).saves}

    async def learn():
        await asyncio.gather(*(progress.add(tab, "lessons", name) for name, tab in tabs.items()))
        return await progress.done(first.saves, "lessons")

    assert finish(learn()) == {"a", "b"}


def test_a_save_ends_even_if_its_screen_closes():
    device = Device()

    async def interrupted():
        saving = asyncio.ensure_future(device.saves.save(dealt()))
        await asyncio.sleep(0)
        saving.cancel()
        await device.saves.leave_game()

    finish(interrupted())
    assert list(device.store.table("games")) == ["game1"]


@pytest.mark.parametrize("fault", ["full", "blocked"])
def test_what_could_not_be_written_is_written_when_storage_returns(fault):
    match = dealt()
    device = device_with(match)
    setattr(device.store, fault, True)
    device.save(played_on(match))
    device.change_settings(dark)
    assert device.saves.failing
    assert device.load(match.id).over
    assert match.id in json.loads(device.backup())["finished"]

    setattr(device.store, fault, False)
    device.leave_game()
    later = Device(device.store)
    assert not device.saves.failing
    assert (later.load(match.id).over, later.settings().theme) == (True, "dark")


def test_a_conflict_over_one_game_loses_nothing_that_waits_in_memory():
    contested = dealt(1)
    device = device_with(contested)
    device.store.full = True
    device.save(played_on(contested, 3))
    device.save(played_on(dealt(2)))
    device.store.full = False
    other = Device(device.store)
    other.save(theirs := played_otherwise(other.load("game1")))

    with pytest.raises(Conflict):
        device.save(played_on(contested, 1))
    device.leave_game()
    assert other.load("game2").over
    assert other.load("game1").game.moves == theirs.game.moves
    other.put_back(*device.store.table("damaged"))
    assert len(other.load("game1~2").game.moves) == 3


def test_settings_that_could_not_be_read_at_first_are_not_replaced_by_defaults():
    device = Device()
    device.change_settings(dark)
    device.store.blocked = True
    device.change_settings(lambda old: old._replace(sound=False))
    device.store.blocked = False
    device.save(dealt())
    assert device.settings().theme == "dark"
    assert device.load("game1") is not None


def test_a_game_is_stored_again_after_a_wipe():
    match = dealt()
    device = device_with(match)
    device.store.rows.clear()
    device.save(played_on(match, 1))
    assert len(device.load(match.id).game.moves) == 1


def test_each_damaged_entry_is_kept():
    device = Device()
    for damage in ("", "{torn"):
        device.store.rows["profile", "settings"] = damage
        assert device.settings().theme == "auto"
        assert "settings" in device.saves.faults
        device.change_settings(dark)
    assert device.aside() == ["", "{torn"]
    assert device.saves.faults == {}


def test_newer_data_is_left_untouched():
    newer = {("profile", "settings"), ("profile", "tallies"), ("games", "next")}
    device = Device()
    device.store.rows = dict.fromkeys(newer, '{"format":2}')
    device.change_settings(dark)
    device.save(given_up(dealt()))
    with pytest.raises(NewerDocument):
        device.load("next")
    assert {device.store.rows[at] for at in newer} == {'{"format":2}'}


def test_what_a_later_release_has_set_is_kept_and_costs_no_other_setting():
    later = {"music": True, "language": "xx", "house_rules": {"mas": {"jokers": 2, "runs": False}}}
    device = Device()
    device.store.rows["profile", "settings"] = json.dumps({"format": 1, "sound": False, **later})
    device.change_settings(dark)
    assert device.settings() == Settings(theme="dark", sound=False).with_house_rules(
        "mas", {"runs": False}
    )
    assert json.loads(device.store.rows["profile", "settings"]).items() >= later.items()


def test_a_write_that_was_made_without_saying_so_is_no_conflict():
    match = dealt()
    device = device_with(match)
    device.store.mute = True
    device.save(played_on(match, 1))
    device.store.mute = False
    device.save(played_on(match, 1))
    assert (len(Device(device.store).load(match.id).game.moves), device.aside()) == (2, [])


def test_a_game_that_is_set_aside_comes_back_only_if_it_reads():
    device = device_with(dealt(moves=4))
    device.set_game_aside("game1")
    assert (device.open_game_id(), device.load("game1")) == (None, None)
    device.put_back(*device.store.table("damaged"))
    assert len(device.load("game1").game.moves) == 4

    device.store.rows["games", "game1"] = "{torn"
    with pytest.raises(MasError):
        device.load("game1")
    assert device.saves.unopened == "game1"
    device.set_game_aside("game1")
    with pytest.raises(MasError, match="damaged"):
        device.put_back(*device.store.table("damaged"))
    assert device.aside() == ["{torn"]


def test_reminders_come_one_at_a_time_and_stay_dismissed(monkeypatch):
    device, day = Device(), 0
    monkeypatch.setattr(reminders, "now", lambda: (1 + day) * 24 * 3600 * 1000)

    def due(installed=False, own_storage=False):
        saves = device.saves
        return finish(reminders.due(saves, installed=installed, own_storage=own_storage))

    assert (due(), due(installed=True)) == (None, None)
    assert due(installed=True, own_storage=True) == reminders.MOVE_IN
    device.save(given_up(daily.deal(date(2027, 1, 2))))  # any game counts
    assert (due(), due(installed=True)) == (reminders.INSTALL, None)
    finish(reminders.dismiss(device.saves, reminders.INSTALL))
    assert due() is None
    day = 15
    assert due() == reminders.BACKUP
    finish(reminders.dismiss(device.saves, reminders.BACKUP))
    day = 100
    assert due() is None
    day = 106
    assert due() == reminders.BACKUP


def test_amending_a_game_loses_no_move_that_another_tab_makes_meanwhile():
    match = dealt(moves=2)
    playing = device_with(match)

    async def both():
        amending = Saves(playing.store).amend(match.id, Match.mark_assisted)
        await asyncio.gather(playing.saves.save(played_on(match, 1)), amending)

    finish(both())
    stored = playing.load(match.id)
    assert (stored.assisted, len(stored.game.moves)) == (True, 3)


def test_abandoning_files_a_game_once_and_leaves_the_open_one_open():
    device = device_with(dealt(1), dealt(2))
    for _twice in range(2):
        device.amend("game1", Match.abandon)
    assert [result["abandoned"] for result in device.results()] == [True]
    assert device.open_game_id() == "game2"
    device.amend("game2", Match.abandon)
    assert device.open_game_id() is None
    with pytest.raises(MasError, match="no longer stored"):
        device.require("game3")
