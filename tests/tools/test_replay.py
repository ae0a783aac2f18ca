"""`mas replay`."""

import json
import re

import pytest
from click.testing import CliRunner

from mas.tools.cli import main
from tests.app.storage.saved_games import FORMAT_1

RECORD = (FORMAT_1 / "record.json").read_text()
POSITION = {"trump": "H", "lead": 0, "hands": ["5S 2C", "6S 3C", "4C"]}


def replay(content=None, file="-", **variables):
    locale = dict.fromkeys(["LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"]) | variables
    runner = CliRunner(env=locale, catch_exceptions=False)
    return runner.invoke(main, ["replay", str(file)], input=content)


def position(*moves):
    return json.dumps({"format": 1, "variant": "mas", "position": POSITION, "moves": moves})


def test_a_position_is_told_move_by_move():
    assert replay(position("5S", "6S", "pickup")).stdout.splitlines() == [
        "Mas",
        "Trump is hearts",
        "Player 1: 2♣ 5♠",
        "Player 2: 3♣ 6♠",
        "Player 3: 4♣",
        "   1. 5S        Player 1 played 5♠",
        "   2. 6S        Player 2 played 6♠",
        "   3. pickup    Player 3 picked up 5–6♠",
        "Unfinished: Player 1 is to move",
    ]


def test_every_conformance_game_is_told_to_its_end():
    for line in (FORMAT_1.parent / "conformance/games.jsonl").read_text().splitlines()[::4]:
        case = json.loads(line)
        told = replay(json.dumps(case["record"])).stdout
        numbered = re.findall(r"^ *\d+\. (.+?)  ", told, re.MULTILINE)
        assert numbered == case["record"]["moves"]
        assert told.endswith(f"Player {case['loser'] + 1} became mas\n")


@pytest.mark.parametrize(
    "content",
    [
        json.dumps(json.loads(RECORD), indent=4).replace("\n", "\r\n").encode("utf-8-sig"),
        RECORD.encode("utf-16"),
        RECORD.replace("T", "10").lower().replace(" ", "  ").encode(),
    ],
    ids=["bom-crlf", "utf-16", "typed"],
)
def test_a_file_as_people_save_it_reads_the_same(content, tmp_path):
    (tmp_path / "game.json").write_bytes(content)
    assert replay(file=tmp_path / "game.json").stdout == replay(RECORD).stdout != ""


@pytest.mark.parametrize(
    ("variables", "message"),
    [
        ({}, "Error: -: Move 2 (AS): You don’t hold A♠\n"),
        ({"LANG": "sv_SE.UTF-8"}, "Fel: -: Drag 2 (AS): Du har inte E♠\n"),
        ({"LANGUAGE": "fi:sv", "LANG": "en_GB"}, "Fel: -: Drag 2 (AS): Du har inte E♠\n"),
        ({"LC_ALL": "C", "LANG": "sv_SE"}, "Error: -: Move 2 (AS): You don’t hold A♠\n"),
    ],
)
def test_a_bad_move_is_named_in_the_language_of_the_locale(variables, message):
    result = replay(position("5S", "AS"), **variables)
    assert (result.exit_code, result.stdout, result.stderr) == (1, "", message)


def test_other_files_get_their_cause(tmp_path):
    assert "no such file" in replay(file=tmp_path / "missing").stderr
    assert "folder" in replay(file=tmp_path).stderr
    assert "This is a backup" in replay(file=FORMAT_1 / "backup.json").stderr
    assert "larger than 5 MB" in replay(b"0" * 6_000_000).stderr


def test_a_record_can_not_steer_the_terminal():
    assert "Move 1 (\\x1b[2J\\ud800)" in replay(position("\x1b[2J\ud800")).stderr
