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
_HOUSE_RULE = 0.04  # the chance that an option is drawn afresh
_RESERVE = 0.3
_SETUPS = 20_000

_GAMES_A_LESSON = 200
_GAMES_A_CHECKPOINT = 20_000
_GREEN_GAMES = 3000
_PASSES = 1.0
_FIRST_RATE = 0.0025
_HINDSIGHT = 0.7


def new_table(runs: bool) -> Record:
    table = np.zeros(1, TABLE)[0]
    table["networks"]["runs"] = runs
    table["networks"]["phase"] = [
        rules.SHED if phase == SHED else rules.COLLECT for phase, _ in ROLES
    ]
    return table


def train(runs: bool, games: int, seed: int, out: Path) -> Iterator[tuple[int, list[float]]]:
    """Train the networks for games with or without runs. Yields games played and errors."""
    rng, table = np.random.default_rng([seed, runs]), new_table(runs)
    setups = _setups(runs, min(games, _SETUPS), random.Random(f"training {seed} {runs}"))
    learners = [
        Learner(layout_of(role, runs), network, rng)
        for role, network in zip(ROLES, table["networks"], strict=True)
    ]
    played = 0
    while played < games:
        lesson = min(_GAMES_A_LESSON, games - played)
        table["green"] = green = max(0, 1 - played / _GREEN_GAMES)
        table["hindsight"] = _HINDSIGHT + (1 - _HINDSIGHT) * green
        table["counts"] = 0
        play_games(table, rng.choice(setups, lesson), int(rng.integers(1 << 32)))
        rate = _FIRST_RATE * (1.02 - played / games)
        errors = [
            learner.study(examples[:count], _PASSES, rate)
            for learner, examples, count in zip(
                learners, table["examples"], table["counts"], strict=True
            )
        ]
        played += lesson
        if played % _GAMES_A_CHECKPOINT == 0 or played == games:
            for role, learner in zip(ROLES, learners, strict=True):
                (out / file_name(role, runs)).write_bytes(learner.export())
            yield played, errors


def _setups(runs: bool, count: int, rng: random.Random) -> Array:
    """Blank states with seats and rules, mostly those of the presets."""
    states = np.zeros(count, rules.STATE)
    for state in states:
        seats, variant = rng.choice(_SEATS[runs]), "mas"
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
