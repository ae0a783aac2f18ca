"""Training has its own rules and inputs, which must agree with those that the bots play by."""

import random

import numpy as np
import pytest

import mas
from mas.bots.candidates import candidates
from mas.bots.evaluator import layout_of
from mas.bots.inputs import collecting, shedding
from mas.bots.inputs.planes import PLANES, planes_of
from mas.bots.simple import simple_move
from mas.engine import core
from mas.engine.state import COLLECT, OVER, SHED
from mas.tools.training.compiled import inputs, rules
from tests.bots.tables import random_setup, state_of

PHASES = {COLLECT: rules.COLLECT, SHED: rules.SHED, OVER: rules.OVER}


def twin_states(seed):
    """The engine's state and the compiled one, at every step of a careless game."""
    rng = random.Random(seed)
    variant, seats, options = random_setup(rng)
    state = state_of(mas.Game.new(variant, seats, options=options, seed=seed))
    twin = np.zeros(1, rules.STATE)[0]
    rules.set_up(twin, state.rules, seats)
    twin["deck"] = [card.bit_length() - 1 for card in state.deck]
    rules.deal(twin)
    yield state, twin
    while state.phase != OVER:
        moves = core.legal_moves(state)
        move = rng.choice(moves) if rng.random() < 0.3 else simple_move(moves, state.trump)
        core.apply(state, move)
        rules.apply(twin, move)
        yield state, twin


def test_the_compiled_rules_play_like_the_engine():
    moves = np.zeros(rules.MOST_MOVES, np.int64)
    for seed in range(150):
        for state, twin in twin_states(seed):
            seats = len(state.hands)
            assert (twin["phase"], twin["turn"]) == (PHASES[state.phase], state.turn)
            assert twin["loser"] == state.loser
            assert twin["hands"][:seats].tolist() == state.hands
            assert twin["piles"][:seats].tolist() == state.piles
            if state.phase != OVER:
                expected = core.legal_moves(state) if state.phase == COLLECT else candidates(state)
                assert sorted(moves[: rules.candidates(twin, moves)]) == sorted(expected)


def assert_same_inputs(state, example, suits, context):
    assert example["context"][: len(context)].tolist() == list(context)
    layout = layout_of((state.phase, False), state.rules.runs)
    active = np.zeros(inputs.LONGEST_PATTERN, np.uint16)
    for planes, suit in zip(example["suits"], suits, strict=True):
        assert planes.tolist() == (planes_of(suit) + [0] * PLANES)[:PLANES]
        count = inputs.pattern(PHASES[state.phase], int(state.rules.runs), planes, active)
        assert sorted(active[:count].tolist()) == sorted(layout.pattern(suit))


@pytest.mark.parametrize("seed", range(12))
def test_the_compiled_inputs_are_those_of_the_bots(seed):
    example = np.zeros(1, inputs.EXAMPLE)[0]
    for step, (state, twin) in enumerate(twin_states(seed)):
        seat = step % len(state.hands)
        if state.phase == SHED and state.hands[seat]:
            inputs.shedding_inputs(twin, seat, example)
            assert_same_inputs(state, example, *shedding.inputs(state, seat))
        elif state.phase == COLLECT:
            cases = [(state.turn, move) for move in core.legal_moves(state)]
            for mover, move in cases + [(seat, collecting.NO_MOVE)] * (not state.table):
                inputs.collecting_inputs(twin, mover, move, example)
                assert_same_inputs(state, example, *next(collecting.inputs(state, mover, [move])))
