import json
import random
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from click.testing import CliRunner

import mas
from mas.bots.simple import simple_move
from mas.engine import core
from mas.engine.state import OVER
from mas.tools.arena.baselines import Flat, quick_simple_move
from mas.tools.arena.games import Match
from mas.tools.arena.report import interval
from mas.tools.cli import main
from tests.bots.tables import game_under_way, position, state_of

ROOT = Path(__file__).parents[3]
OWN = "tests.tools.arena.own_bots"


def arena(line, *more):
    return CliRunner().invoke(main, ["arena", *line.split(), *map(str, more)])


def losses(result):
    return [bot["losses"] for bot in json.loads(result.stdout)["bots"]]


def test_each_deal_is_played_from_every_seat():
    match = Match(["a", "b", "c"])
    decks = [match.deal(number).to_record()["deck"] for number in range(4)]
    assert decks[0] == decks[1] == decks[2] != decks[3]
    assert sorted(match.entrant_at(number, 0) for number in range(3)) == [0, 1, 2]


def test_the_table_names_bots_rules_and_rounded_games():
    result = arena("casual simple --games 3 --jobs 1 --option Reserve=12 --option runs=FALSE")
    assert result.exit_code == 0
    assert "mas, runs=false, reserve=12: 4 games" in result.stdout
    assert re.search(r"casual.*%.*%-.*%", result.stdout)


def test_a_resumed_match_equals_one_played_at_once(tmp_path):
    line, path = "beginner casual simple --json", tmp_path / "match.jsonl"
    arena(line, "--games", 6, "--jobs", 1, "--save", path)
    path.write_text("\ufeff" + path.read_text()[:-9].replace("\n", "\r\n"), encoding="utf-8")
    resumed = arena(line, "--games", 12, "--jobs", 1, "--save", path)
    assert losses(resumed) == losses(arena(line, "--games", 12, "--jobs", 2))
    assert len(path.read_text().splitlines()) == 1 + 12 + 1  # heading, games, the cut line
    other = arena(line, "--seed", 1, "--save", path)
    assert "holds another match: it has seed 0, not 1" in other.stderr


def test_ctrl_c_reports_what_was_played(tmp_path):
    path = tmp_path / "match.jsonl"
    line = f"-m mas.tools arena {OWN}:First simple --games 1000000 --jobs 1 --json --save"
    with subprocess.Popen(
        [sys.executable, *line.split(), path],
        cwd=ROOT,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        while process.poll() is None and not (path.exists() and "loser" in path.read_text()):
            time.sleep(0.05)
        process.send_signal(signal.SIGINT)
        assert json.load(process.stdout)["games"] > 0  # and the bot's prints are not in it
    assert process.returncode == 130


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGKILL])
def test_no_worker_outlives_the_run(stop):
    line = f"-m mas.tools arena {OWN}:Hanging simple --jobs 1"
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, *line.split()], cwd=ROOT, **pipes) as process:
        assert process.stderr.readline() == b"hanging\n"
        process.send_signal(stop)
        report, _ = process.communicate(timeout=60)  # A worker would hold the pipes open.
    assert (b"0 games" in report) == (stop == signal.SIGTERM)


@pytest.mark.parametrize("encoding", ["latin-1", "ascii"])
def test_the_report_prints_in_any_encoding(encoding):
    line = f"arena {OWN}:Faulty simple --games 2 --jobs 1"
    result = CliRunner(charset=encoding).invoke(main, line.split(), catch_exceptions=False)
    assert "played \\u201cpickup" in result.stdout


def test_a_saved_match_has_every_record_and_refuses_a_damaged_line(tmp_path):
    line, path = "simple simple --games 2 --jobs 1 --save", tmp_path / "match.jsonl"
    arena(line, path)
    heading, *games = map(json.loads, path.read_text().splitlines())
    assert [mas.Game.from_record(game["record"]).phase for game in games] == ["over", "over"]
    for name in ("number", "moves", "micros", "loser", "fault"):
        for damage in ([], [[1]], [["x"], []], -1, 0.5, 10**400, {"": 1}):
            path.write_text(f"{json.dumps(heading)}\n{json.dumps(games[0] | {name: damage})}")
            assert "a line that is not a game" in arena(line, path).stderr, (name, damage)
    path.write_text("[" * 100_000)
    assert "not a saved match" in arena(line, path).stderr


@pytest.mark.parametrize("seconds", ["nan", "inf", "0"])
def test_a_timeout_is_a_real_time(seconds):
    assert "Invalid value for '--timeout'" in arena("simple simple --timeout", seconds).stderr


def test_faults_are_reported_with_their_records_and_the_run_goes_on():
    result = arena(f"{OWN}:Faulty simple --games 6 --jobs 1 --timeout 4 --json")
    report = json.loads(result.stdout)
    assert (result.exit_code, report["games"]) == (1, 2)
    causes = ["raised RuntimeError: out of ideas", "played “pickup”", "no move in 4 s", "ended"]
    for fault, cause in zip(report["faults"], causes, strict=True):
        assert cause in fault["fault"]
        assert "Faulty" in fault["fault"]
        game = mas.Game.from_record(fault["record"])
        assert game.moves
        assert game.turn == fault["game"] % 2


def test_a_game_past_the_move_cap_is_shown():
    result = arena("simple simple --games 2 --jobs 1 --max-moves 5")
    assert result.exit_code == 1
    assert 'Game 1: No end after 5 moves\n{"format": 1' in result.stdout


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("master", "for 2 to 6 players, not 1"),
        ("master expert", "Unknown bot “expert”"),
        ("master@fast simple", "number above 0"),
        ("master nowhere:Bot", "Cannot load nowhere:Bot"),
        ("master json:loads", "not a class with a choose"),
        ("simple simple --variant poker", "Unknown variant"),
        ("master nowhere.py:Bot", "No such file"),
        ("simple simple --option runs", "NAME=VALUE"),
        ("simple simple --option jokers=2", "choose from collect, opening"),
        ("simple simple --option reserve=3", "can’t be “3”"),
        ("simple simple simple --option reserve=12", "exactly two players"),
        ("simple simple --save no/such/folder.jsonl", "folder.jsonl: No such file"),
    ],
)
def test_bad_requests_are_explained(line, message):
    result = arena(line)
    assert (result.exit_code, result.stdout) == (1, "")
    assert message in result.stderr


def test_a_foreign_file_is_left_alone(tmp_path):
    path = tmp_path / "notes.txt"
    path.write_text("shopping list")
    assert "not a saved match" in arena("simple simple --save", path).stderr
    assert path.read_text() == "shopping list"


def test_wilson_intervals():
    assert interval(10, 100) == pytest.approx((0.0552, 0.1744), abs=1e-4)
    assert interval(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)


def test_the_rollouts_play_exactly_as_simple():
    for seed in range(40):
        state, dice = state_of(game_under_way(seed)).copy(), random.Random(seed)
        while state.phase != OVER:
            moves = core.legal_moves(state)
            move = simple_move(moves, state.trump)
            assert quick_simple_move(state) == move
            core.apply(state, dice.choice(moves) if dice.random() < 0.2 else move)


def test_flat_sees_what_simple_misses():
    view = position("H", "2C AS", "3C").view(0)
    assert (str(mas.make_bot("simple").choose(view)), str(Flat().choose(view))) == ("2C", "AS")


@pytest.mark.parametrize(
    ("file", "module"),
    [("mybot.py", "mybot"), ("random.py", "random"), ("old/my-bot.py", "old/my-bot.py")],
)
def test_the_documented_bot_plays(tmp_path, monkeypatch, file, module):
    code = re.search(r"```python\n(.*?)```", (ROOT / "docs/arena.md").read_text(), re.DOTALL)[1]
    (tmp_path / "old").mkdir()
    (tmp_path / file).write_text(code)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path[:])
    assert sum(losses(arena(f"{module}:Eager casual --games 2 --jobs 1 --json"))) == 2
