"""Whatever a file holds, it gives a clean refusal or a valid game."""

import json
import random
from collections import Counter

import pytest

import mas
from mas.app import documents
from mas.app.language.words import explain
from mas.app.play.staging import scene_of
from mas.app.seats import cast
from mas.app.storage import backup
from mas.app.storage.merging import GAME_TABLES
from mas.app.storage.records import game_from_file, visiting_match
from mas.engine.errors import MasError
from mas.engine.record import MAX_MOVES
from tests.app.storage.saved_games import FORMAT_1, Device, played_on

RECORD = (FORMAT_1 / "record.json").read_bytes()
BACKUP = (FORMAT_1 / "backup.json").read_bytes()
ODD_VALUES = [
    *(None, True, False, -1, 0, 1, 2, 7, 1 << 70, 0.5, float("nan"), [], {}, [[]], [None], [{}]),
    *("", " ", "{0}", "\ud800", "\0", "x" * 600, "7h", "7H 7H", "done", "pickup", "skitgubbe"),
]


def mutated(value, chance):
    """A copy with one part changed, dropped or doubled, inside stored texts too."""
    if isinstance(value, str) and value.startswith("{") and value.endswith("}"):
        return json.dumps(mutated(json.loads(value), chance))
    if isinstance(value, str) and " " in value and chance.random() < 0.7:
        return " ".join(map(str, mutated(value.split(), chance)))
    if not isinstance(value, list | dict) or not value:
        return chance.choice(ODD_VALUES)
    copy = value.copy()
    places = list(copy) if isinstance(copy, dict) else range(len(copy))
    place, other, roll = chance.choice(places), chance.choice(places), chance.random()
    if roll < 0.1:
        del copy[place]
    elif roll < 0.2:
        copy[place], copy[other] = copy[other], copy[place]
    elif roll < 0.25:
        copy[place] = copy[other]
    elif roll < 0.35:
        copy[place] = chance.choice(ODD_VALUES)
    else:
        copy[place] = mutated(copy[place], chance)
    return copy


def damaged(content, seed):
    chance = random.Random(seed)
    if seed % 4:
        return json.dumps(mutated(json.loads(content), chance)).encode()
    at = chance.randrange(len(content))
    rest = content[at + chance.choice([0, 1, 1, 20, len(content)]) :]
    return content[:at] + chance.randbytes(chance.randrange(3)) + rest


def check_usable(match):
    cast(match.seats)
    match.to_result()
    scene_of(match, 0)
    if match.can_undo:
        match.undo()
    elif not match.over:
        match.play(match.options()[0])


POSITION = json.dumps(json.loads(json.loads(BACKUP)["games"]["from-a-position"])["record"]).encode()


@pytest.mark.parametrize("content", [RECORD, POSITION], ids=["deal", "position"])
def test_a_mutated_record_is_refused_or_valid(content):
    outcomes = Counter()
    for seed in range(1000):
        try:
            game = game_from_file(damaged(content, seed))
        except MasError as error:
            assert 0 < len(explain(error)) < 200
            outcomes["refused"] += 1
        else:
            assert mas.Game.from_record(game.to_record()).history == game.history
            device, match = Device(), visiting_match(game, "casual")
            device.save(played_on(match, 2))
            check_usable(device.load(match.id))
            outcomes["valid"] += 1
    assert min(outcomes["refused"], outcomes["valid"]) > 50


@pytest.mark.parametrize("is_new_device", [True, False])
def test_a_mutated_backup_is_refused_or_valid_and_never_costs_a_game(is_new_device):
    start = Device()
    if not is_new_device:
        start.restore(BACKUP)
    held = {key: start.load(key) for table, key in start.store.rows if table in GAME_TABLES}
    outcomes = Counter()
    for seed in range(250):
        device, content = Device(), damaged(BACKUP, seed + 1000 * is_new_device)
        device.store.rows = dict(start.store.rows)
        try:
            merge = device.restore(content)
        except MasError as error:
            assert explain(error) and device.store.rows == start.store.rows
            outcomes["refused"] += 1
            continue
        outcomes["set aside" if merge.faults else "valid"] += 1
        assert all(explain(error) for _at, error in merge.faults)
        assert device.store.table("results").keys() == device.store.table("finished").keys()
        for (table, key), text in merge.changes.items():
            if table in GAME_TABLES and text is not None:
                match = device.load(key)
                if key in held:
                    assert match.game.moves[: len(held[key].game.moves)] == held[key].game.moves
                check_usable(match)
        assert all(any((t, key) in device.store.rows for t in GAME_TABLES) for key in held)
        device.settings(), device.series()
        assert device.saves.faults == {}
        assert device.plan(content).changes == {}
    assert len(outcomes) == 3 and min(outcomes.values()) > 20


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b" " * (documents.MAX_RECORD_BYTES + 1), "larger than 5 MB"),
        (b'{"backup"' + b" " * backup.MAX_BYTES, "larger than 100 MB"),
        (b"[" * 1_000_000, "nested more than 32 deep"),
        (b'{"a":' * 33, "nested more than 32 deep"),
        (b'["\\\\",' * 40, "nested more than 32 deep"),
        (b'{"format":1,"moves":[' + b'"done",' * MAX_MOVES + b'"done"]}', "more than 100000 moves"),
        (b'{"format":1,"format":2}', "two different values"),
        (b"[" + b"[]," * 1_000_000, "more than 100000 lists"),
        (b"1" * 100_000, "not Mas data"),
        (b"\x89PNG\r\n\x1a\n", "read as text"),
        (b"\xef\xbb\xbf\r\n", "empty"),
        (b'{"name": "another app"}', "not a Mas game record"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_its_cause(content, cause):
    with pytest.raises(MasError, match=cause):
        backup.read_file(content)


def test_nesting_is_counted_exactly_wherever_the_text_is_cut(monkeypatch):
    monkeypatch.setattr(documents, "_CHUNK", 7)
    chance = random.Random(1)
    for _ in range(200):
        depth, value = chance.choice([documents.MAX_DEPTH, documents.MAX_DEPTH + 1]), 0
        for _level in range(depth):
            noise = "".join(chance.choices('[]{}"\\x', k=chance.randrange(6)))
            value = chance.choice([[noise, value], {noise: value}])
        content = json.dumps(value).encode()
        if depth > documents.MAX_DEPTH:
            with pytest.raises(MasError, match="nested"):
                documents.parse_file(content)
        else:
            assert documents.parse_file(content) == value
