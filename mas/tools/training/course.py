"""The training loop: play some games, learn from them, and write the weights."""

import random
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from mas.bots.evaluator import ROLES, file_name, layout_of
from mas.engine.rules import OPTIONS, PRESETS, Rules
from mas.engine.state import SHED
from mas.tools.training.compiled import rules
from mas.tools.training.compiled.bits import Array, Record
from mas.tools.training.compiled.selfplay import TABLE, play_games
from mas.tools.training.learner import Learner

_SEATS = {
    True: (2,) * 18 + (3,) * 6 + (4,) * 6 + (5, 6),
    False: (2,) * 22 + (3,) * 4 + (4,) * 5 + (6,),
}
_MANY_SEATS = (3,) * 7 + (4,) * 10 + (5, 5, 6)
_HOUSE_RULE = 0.04  # the chance that an option is drawn afresh
_RESERVE = 0.3
_SETUPS = 20_000

_GAMES_A_LESSON = 200
_GAMES_A_CHECKPOINT = 20_000
_GREEN_GAMES = 3000
_PASSES = 1.0
_FIRST_RATE = 0.0025
_FURTHER_RATE = 0.0012
_HINDSIGHT = 0.7

Progress = Iterator[tuple[int, list[float]]]  # games played, and each network's error


def new_table(runs: bool) -> Record:
    table = np.zeros(1, TABLE)[0]
    table["networks"]["runs"] = runs
    table["networks"]["phase"] = [
        rules.SHED if phase == SHED else rules.COLLECT for phase, _ in ROLES
    ]
    return table


def train(runs: bool, games: int, seed: int, out: Path) -> Progress:
    """Train the networks for games with or without runs, from nothing."""
    rng, table = np.random.default_rng([seed, runs]), new_table(runs)
    setups = _setups(runs, _SEATS[runs], games, random.Random(f"training {seed} {runs}"))
    learners = {
        index: Learner(layout_of(role, runs), table["networks"][index], rng)
        for index, role in enumerate(ROLES)
    }
    table["green"] = 1
    return _practise(table, learners, setups, games, _FIRST_RATE, rng, out)


def train_further(runs: bool, games: int, seed: int, out: Path) -> Progress:
    """Go on with the networks in `out` for three or more players, which have more to learn."""
    rng, table = np.random.default_rng([seed, runs, 1]), new_table(runs)
    setups = _setups(runs, _MANY_SEATS, games, random.Random(f"further {seed} {runs}"))
    learners = {}
    for index, role in enumerate(ROLES):
        learner = Learner(layout_of(role, runs), table["networks"][index], rng)
        learner.load((out / file_name(role, runs)).read_bytes())
        if not role[1]:
            learners[index] = learner
    table["stops_at_pair"] = True
    return _practise(table, learners, setups, games, _FURTHER_RATE, rng, out)


def _practise(
    table: Record,
    learners: dict[int, Learner],
    setups: Array,
    games: int,
    first_rate: float,
    rng: np.random.Generator,
    out: Path,
) -> Progress:
    played, first_green = 0, float(table["green"])
    runs = bool(table["networks"]["runs"][0])
    while played < games:
        lesson = min(_GAMES_A_LESSON, games - played)
        table["green"] = green = max(0, first_green - played / _GREEN_GAMES)
        table["hindsight"] = _HINDSIGHT + (1 - _HINDSIGHT) * green
        table["counts"] = 0
        play_games(table, rng.choice(setups, lesson), int(rng.integers(1 << 32)))
        rate = first_rate * (1.02 - played / games)
        errors = [
            learner.study(table["examples"][index, : table["counts"][index]], _PASSES, rate)
            for index, learner in learners.items()
        ]
        played += lesson
        if played % _GAMES_A_CHECKPOINT == 0 or played == games:
            for index, learner in learners.items():
                (out / file_name(ROLES[index], runs)).write_bytes(learner.export())
            yield played, errors


def _setups(runs: bool, seat_counts: tuple[int, ...], games: int, rng: random.Random) -> Array:
    """Blank states with seats and rules, mostly those of the presets."""
    states = np.zeros(min(games, _SETUPS), rules.STATE)
    for state in states:
        seats, variant = rng.choice(seat_counts), "mas"
        if not runs and seats <= PRESETS["skitgubbe"].max_seats:
            variant = rng.choices(("mjolnarmatte", "skitgubbe", "mas"), (16, 3, 1))[0]
        options = {
            name: rng.choice(values)
            for name, values in OPTIONS.items()
            if rng.random() < _HOUSE_RULE
        }
        reserved = seats == 2 and rng.random() < _RESERVE
        options |= {"runs": runs, "reserve": reserved * rng.choice(OPTIONS["reserve"][1:])}
        rules.set_up(state, Rules.of(variant, options), seats)
    return states
