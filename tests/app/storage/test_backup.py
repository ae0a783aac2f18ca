"""Backups: everything comes along, nothing is lost, and nothing counts twice."""

import json
from unittest.mock import Mock

import pytest

from mas.app.play.origin import Own
from mas.app.seats import Seat
from mas.app.settings import Settings
from mas.app.storage import backup, progress
from mas.app.storage.records import visiting_match
from mas.app.storage.saves import OPEN_GAME
from mas.app.storage.store import TABLES
from mas.engine.errors import MasError
from mas.engine.game import Game
from tests.app.storage.saved_games import (
    FORMAT_1,
    SEATS,
    Device,
    dealt,
    device_with,
    finish,
    played_on,
    played_otherwise,
)
from tests.app.storage.stores import MemoryStore
from tests.games import match_of, position

FIXTURE = (FORMAT_1 / "backup.json").read_bytes()


def moves_by_id(device):
    ids = [*device.store.table("games"), *device.store.table("finished")]
    return {game_id: device.load(game_id).game.moves for game_id in ids}


@pytest.mark.parametrize("source", ["database", "backup"])
def test_format_1_opens(source):
    """Every release must pass this with the files as they are."""
    tables = json.loads(FIXTURE)
    rows = {(table, key): text for table in TABLES for key, text in tables[table].items()}
    device = Device(MemoryStore(rows if source == "database" else {}))
    if source == "backup":
        assert device.restore(FIXTURE).faults == []
    for game_id, expected in json.loads((FORMAT_1 / "expected.json").read_bytes()).items():
        match = device.load(game_id)
        assert len(match.game.moves) == expected.pop("moves")
        facts = match.to_document() | {name: getattr(match, name) for name in ("loser", "due")}
        assert {name: facts[name] for name in expected} == expected
    settings = device.settings()
    assert (settings.theme, settings.rules.pickup, settings.names) == ("dark", "bottom", ("Åsa",))
    assert sum(device.series().tally) == 2
    assert finish(progress.done(device.saves, "lessons")) == {"declined"}
    assert (len(device.results()), len(device.aside())) == (4, 1)


def test_a_new_device_gets_everything_but_what_was_on_screen():
    old, new = device_with(played_on(dealt(1)), dealt(2, moves=9)), Device()
    old.store.rows["profile", "unknown"] = '{"format":1,"from":"a later release"}'
    assert new.restore(old.backup()).added == 2
    assert new.store.rows == {at: text for at, text in old.store.rows.items() if at != OPEN_GAME}
    assert new.plan(old.backup()).changes == {}


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode(),
        lambda text: text.encode("utf-16"),
        lambda text: json.dumps(json.loads(text), indent="\t", sort_keys=True).encode(),
    ],
)
def test_a_backup_that_an_editor_has_saved_reads_the_same(resave):
    assert backup.read_file(resave(FIXTURE.decode())) == backup.read_file(FIXTURE)


@pytest.mark.parametrize(("here", "there"), [(5, 9), (9, 5), (5, 10_000), (10_000, 5)])
def test_the_game_that_has_gone_further_wins(here, there):
    device, other = device_with(dealt(moves=here)), device_with(dealt(moves=there))
    device.restore(other.backup())
    further = dealt(moves=max(here, there))
    assert moves_by_id(device) == {"game1": further.game.moves}
    assert len(device.results()) == further.over


def test_help_is_not_forgotten_when_a_game_goes_further():
    helped = dealt(moves=5)
    helped.assisted = True
    device = device_with(helped)
    device.restore(device_with(played_on(dealt())).backup())
    assert [result["assisted"] for result in device.results()] == [True]


@pytest.mark.parametrize("moves", [3, 10_000])
def test_a_game_that_went_two_ways_keeps_both_and_has_one_result(moves):
    ours, theirs = dealt(moves=moves), played_on(played_otherwise(dealt()), moves)
    device, other = device_with(ours), device_with(theirs)
    for _round_trip in range(3):
        device.restore(other.backup())
        other.restore(device.backup())
    assert moves_by_id(device) == {"game1": ours.game.moves, "game1~2": theirs.game.moves}
    assert moves_by_id(other) == {"game1": theirs.game.moves, "game1~2": ours.game.moves}
    assert [result["kind"] for result in device.results()] == ["own", "continued"] * ours.over


def test_a_second_branch_follows_its_game_in_later_backups():
    theirs = played_otherwise(dealt())
    device, other = device_with(dealt(moves=3)), device_with(theirs)
    device.restore(other.backup())
    other.save(played_on(theirs))
    assert device.restore(other.backup()).advanced == 1
    assert moves_by_id(device).keys() == {"game1", "game1~2"}
    assert [result["kind"] for result in device.results()] == ["continued"]


def test_an_old_backup_does_not_revive_an_abandoned_game():
    match = dealt(moves=4)
    device = device_with(match)
    earlier = device.backup()
    match.abandoned = True
    device.save(match)
    assert device.plan(earlier).changes == {}


def test_progress_and_names_are_united_and_a_device_keeps_the_settings_it_has_chosen():
    device, other = Device(), Device()
    for each, name, theme in ((device, "Åsa", "light"), (other, "Bo", "dark")):
        finish(progress.add(each.saves, "puzzles", name))
        each.change_settings(
            lambda old, name=name, theme=theme: old._replace(theme=theme).with_seats(
                [Seat(name), Seat()]
            )
        )
    device.restore(other.backup())
    assert finish(progress.done(device.saves, "puzzles")) == {"Åsa", "Bo"}
    assert (device.settings().theme, device.settings().names) == ("light", ("Åsa", "Bo"))


def test_a_backup_mends_damage_but_leaves_newer_data_alone():
    device = Device(MemoryStore({("games", "game1"): "{torn", ("games", "game2"): '{"format":2}'}))
    device.restore(device_with(dealt(1), dealt(2)).backup())
    assert device.load("game1").origin == Own()
    assert device.aside() == ["{torn"]
    assert device.store.rows["games", "game2"] == '{"format":2}'
    assert device.load("game2~2") is not None


def test_a_bad_move_is_named_before_anything_changes():
    source, device = device_with(dealt(1, moves=5), dealt(2)), Device()
    game = json.loads(source.store.rows["games", "game1"])
    game["record"]["moves"][3] = "pickup"
    source.store.rows["games", "game1"] = json.dumps(game)
    [(at, error)] = device.plan(source.backup()).faults
    assert (at, error.move_number, device.store.rows) == (("games", "game1"), 4, {})
    device.restore(source.backup())
    assert (list(moves_by_id(device)), device.aside()) == (["game2"], [json.dumps(game)])


def test_an_import_that_does_not_fit_leaves_no_trace():
    device = Device()
    device.store.full = True
    with pytest.raises(MasError, match="nothing was changed"):
        device.restore(FIXTURE)
    device.store.full = False
    device.leave_game()
    assert device.store.rows == {}


@pytest.mark.parametrize("moves", [1, 10_000])
def test_an_import_gives_way_to_a_move_in_another_tab(moves):
    device = Device()
    merge = device.plan(device_with(dealt(moves=9)).backup())
    Device(device.store).save(played_on(dealt(), moves))
    before = dict(device.store.rows)
    with pytest.raises(MasError, match="another tab"):
        device.commit_whole(merge.changes, merge.expected)
    assert device.store.rows == before


def test_a_backup_from_a_newer_release_is_refused():
    with pytest.raises(MasError, match="newer version"):
        backup.read_file(b'{"backup": "mas", "format": 2}')


def test_a_record_that_is_played_on_is_in_no_tally():
    game = backup.read_file(json.dumps(dealt(moves=7).game.to_record()).encode())
    match = visiting_match(game, "casual")
    assert match.people == [game.turn]
    device = device_with(played_on(match))
    assert (device.series(), device.results()[0]["kind"]) == (None, "continued")


def chosen(settings):
    settings = settings.with_seats([Seat("Åsa"), Seat("Bo")])._replace(theme="dark", sound=False)
    return settings.with_house_rules("mas", {"pickup": "bottom"})


def test_settings_arrive_on_a_new_device_and_a_clash_is_left_to_the_player():
    old, new = Device(), Device()
    old.change_settings(chosen)
    new.change_settings(lambda settings: settings._replace(theme="light"))
    merge = new.restore(old.backup())
    assert new.settings() == old.settings()._replace(theme="light")
    assert merge.other_settings == old.settings()


def test_a_device_in_use_takes_no_settings_unasked():
    old, used = Device(), device_with(dealt())
    old.change_settings(chosen)
    used.change_settings(lambda settings: settings)
    assert used.restore(old.backup()).other_settings == old.settings()
    assert used.settings() == Settings(names=("Åsa", "Bo"))


@pytest.mark.parametrize("damage", ["{torn", '{"format":1,"loser":9}', None])
def test_a_good_backup_mends_a_result(damage):
    device = device_with(played_on(dealt()))
    content, good = device.backup(), device.store.rows.pop(("results", "game1"))
    if damage:
        device.store.rows["results", "game1"] = damage
    assert device.restore(content).mended == 1
    assert device.store.rows["results", "game1"] == good
    assert device.aside() == [damage] * bool(damage)


def test_a_new_game_is_replayed_once_however_its_result_is_written(monkeypatch):
    source = device_with(played_on(dealt()))
    source.note_skills("game1", {0: None})
    content = source.backup()
    monkeypatch.setattr(Game, "from_record", replay := Mock(wraps=Game.from_record))
    assert (Device().restore(content).added, replay.call_count) == (1, 1)


def test_a_backup_says_what_could_not_be_read_and_nothing_is_imported_blindly():
    device = device_with(dealt(1))
    assert finish(backup.export(device.saves)).lacks == []
    device.store.blocked = True
    device.save(dealt(2))
    text, lacks = finish(backup.export(device.saves))
    assert lacks == json.loads(text)["lacks"] == list(TABLES)
    assert Device().restore(text.encode()).added == 1
    with pytest.raises(MasError, match="can’t be read just now"):
        device.plan(FIXTURE)


@pytest.mark.parametrize(("count", "cause"), [(200_000, "150000 entries"), (2000, "1000 parts")])
def test_a_backup_of_empty_games_is_refused(count, cause):
    content = json.loads(Device().backup()) | {"games": dict.fromkeys(range(count), "")}
    with pytest.raises(MasError, match=cause):
        Device().plan(json.dumps(content).encode())


def test_a_finished_record_is_in_the_history_once():
    device, record = device_with(dealt(2)), json.dumps(played_on(dealt()).game.to_record())
    for _twice in range(2):
        device.add_to_history(visiting_match(backup.read_file(record.encode())))
    assert [result["kind"] for result in device.results()] == ["continued"]
    assert device.open_game_id() == "game2"


def test_a_game_that_only_the_bots_ended_otherwise_is_the_same_game():
    record = position("5S", "6S 2C 9D KD", "7S 3C 4D AH") | {"moves": ["5S"]}
    guessed, watched = (match_of(record, *SEATS, id="game") for _copy in range(2))
    device = device_with(played_on(played_otherwise(watched)))
    merge = device.restore(device_with(played_on(guessed)).backup())
    assert (merge.known, moves_by_id(device)) == (1, {"game": watched.game.moves})


def test_a_game_of_phones_that_a_guest_s_backup_ends_is_still_the_host_s_own():
    seats, skills = (Seat("Anna"), Seat("Bo"), Seat("Cia")), {1: None}
    host = device_with(match_of(dealt().game, *seats, id="game", away=(1, 2)))
    ended = match_of(played_on(dealt()).game, *seats, id="game", away=(0, 2), skills=skills)
    assert host.restore(device_with(ended).backup()).advanced == 1
    assert (host.load("game").people_here, host.load("game").skills) == ([0], {})
