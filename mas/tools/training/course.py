"""The training loop: play some games, learn from them, and write the weights."""

import random
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from mas.bots.evaluator import ROLES, Evaluator, Role, file_name, layout_of
from mas.tools.training.learner import Learner
from mas.tools.training.selfplay import SelfPlay

_GAMES_A_LESSON = 500
_GREEN_GAMES = 4000
_PASSES = 6
_FIRST_RATE = 0.005
_HALF_RATE_GAMES = 15_000


def train(runs: bool, games: int, seed: int, out: Path) -> Iterator[tuple[int, dict[Role, float]]]:
    """Train the networks for games with or without runs. Yields games played and errors."""
    rng = random.Random(f"training {seed} {runs}")
    learners = {
        role: Learner(layout_of(role, runs), np.random.default_rng(rng.getrandbits(64)))
        for role in ROLES
    }
    weights = {file_name(role, runs): learner.export() for role, learner in learners.items()}
    played = 0
    while played < games:
        # Early networks improve fast, so their lessons are short.
        lesson = min(_GAMES_A_LESSON, 100 + played // 20, games - played)
        green = max(0, 1 - played / _GREEN_GAMES)
        table = SelfPlay(Evaluator(runs, weights.__getitem__), runs, rng, green)
        for _ in range(lesson):
            table.play_game()
        rate = _FIRST_RATE / (1 + played / _HALF_RATE_GAMES)
        played += lesson
        errors = {}
        for role, learner in learners.items():
            errors[role] = learner.study(table.examples[role], _PASSES, rate)
            name = file_name(role, runs)
            weights[name] = learner.export()
            (out / name).write_bytes(weights[name])
        yield played, errors
