import math
import random
import zlib
from pathlib import Path

import numpy as np
import pytest

import mas.bots
from mas.bots import network
from mas.bots.evaluator import CERTAIN, ROLES, file_name, layout_of, risk_of
from mas.bots.inputs import collecting, shedding
from mas.engine.state import COLLECT
from tests.bots.tables import game_under_way, state_of

WEIGHTS = Path(mas.bots.__file__).parent / "weights"


def plain_output(layout, stored, suits, context):
    """The same network as ordinary matrix arithmetic."""
    numbers = np.frombuffer(stored, np.uint8).astype(np.int64) - 128
    ends = np.cumsum([rows * columns for rows, columns in layout.shapes])
    rows, top, *towers = map(np.reshape, np.split(numbers, ends[:-1]), layout.shapes)
    sizes = np.array(layout.fields)
    total = rows[np.minimum(context, sizes - 1) + sizes.cumsum() - sizes].sum(axis=0)
    total *= network.SCALE
    for index, suit in enumerate(suits):
        first, second = towers[-2:] if index else towers[:2]
        total += np.maximum(first[list(layout.pattern(suit))].sum(axis=0), 0) @ second
    plus, minus = np.split(np.maximum((np.maximum(total, 0) >> network.DROPPED_BITS) @ top, 0), 2)
    return plus.sum() - minus.sum()


@pytest.mark.parametrize("seed", range(12))
def test_packed_lanes_compute_the_same_as_matrices(seed):
    state = state_of(game_under_way(seed))
    layout = layout_of((state.phase, False), state.rules.runs)
    stored = random.Random(seed).randbytes(sum(rows * columns for rows, columns in layout.shapes))
    is_collecting = state.phase == COLLECT
    seat = state.turn
    inputs = next(collecting.inputs(state, seat)) if is_collecting else shedding.inputs(state, seat)
    assert network.Network(layout, stored)(*inputs) == plain_output(layout, stored, *inputs)


@pytest.mark.parametrize("log_odds", [-20, -3, -0.5, 0, 1, 6, 20])
def test_risk_is_the_logistic_function_of_logit(log_odds):
    risk = risk_of(int(log_odds * network.ONE)) / CERTAIN
    assert risk == pytest.approx(1 / (1 + math.exp(-log_odds)), abs=1e-4)


def test_the_weights_fit_their_layouts_and_stay_small():
    for runs in (True, False):
        for role in ROLES:
            stored = zlib.decompress((WEIGHTS / file_name(role, runs)).read_bytes())
            assert len(stored) == sum(map(math.prod, layout_of(role, runs).shapes))
    assert sum(path.stat().st_size for path in WEIGHTS.iterdir()) < 400_000
