import json
import random
from itertools import count
from pathlib import Path

import pytest

import mas
from mas.app.slices import finish
from mas.bots.solver import Solver, solvable
from mas.engine import core
from mas.engine.rules import OPTIONS
from mas.engine.state import OVER
from tests.bots.tables import position, random_ending, state_of

CASES = Path(__file__).parents[1] / "conformance/endgames.jsonl"
ENDGAMES = [json.loads(line) for line in CASES.read_text().splitlines()]


def verdicts(state):
    wins = {}
    list(Solver(state).settle(state, core.legal_moves(state), wins))
    return wins


def loser_by_brute_force(state, memo):
    if state.phase == OVER:
        return state.loser
    key = state.turn, state.table, state.table and state.trick_size, *state.hands
    if key not in memo:
        losers = (loser_by_brute_force(core.after(state, m), memo) for m in core.legal_moves(state))
        memo[key] = next((loser for loser in losers if loser != state.turn), state.turn)
    return memo[key]


def brute_verdicts(state):
    memo = {}
    return {
        move: loser_by_brute_force(core.after(state, move), memo) != state.turn
        for move in core.legal_moves(state)
    }


@pytest.mark.parametrize("case", ENDGAMES)
def test_master_wins_the_conformance_endings(case):
    game = mas.Game.from_record(case["record"])
    assert str(mas.make_bot("master").choose(game.view(game.turn))) in case["winning"]


@pytest.mark.parametrize("case", ENDGAMES[::2])
def test_the_solver_finds_exactly_the_winning_leads(case):
    wins = verdicts(state_of(mas.Game.from_record(case["record"])))
    assert sorted(str(mas.Move(move)) for move in wins if wins[move]) == case["winning"]


@pytest.mark.parametrize("runs", [True, False])
@pytest.mark.parametrize("trumping", OPTIONS["trumping"])
def test_the_solver_agrees_with_brute_force(runs, trumping):
    rng = random.Random(f"{runs} {trumping}")
    for _ in range(40):
        game = random_ending(rng, rng.randint(4, 10), "mas", {"runs": runs, "trumping": trumping})
        if rng.random() < 0.5:
            game.play(rng.choice(game.legal_moves()))
        if game.phase != OVER:
            assert verdicts(state_of(game)) == brute_verdicts(state_of(game)), game.to_record()


@pytest.mark.parametrize("pickup", OPTIONS["pickup"])
def test_a_trick_begun_by_three_is_solved_when_two_are_left(pickup):
    rng, checked = random.Random(pickup), 0
    while checked < 30:
        game = random_ending(rng, 10, "mas", {"pickup": pickup}, seats=3)
        state = state_of(game)
        while state.phase != OVER and not solvable(state):
            game.play(rng.choice(game.legal_moves()))
        if state.phase != OVER and state.table:
            assert verdicts(state) == brute_verdicts(state), game.to_record()
            checked += 1


def test_a_whole_suit_keeps_the_lead():
    clubs = " ".join(rank + "C" for rank in "23456789TJQKA")
    state = state_of(position("H", f"{clubs} 2D", "2H"))
    assert [str(mas.Move(move)) for move, won in verdicts(state).items() if won] == [clubs]


@pytest.mark.parametrize(("hands", "winner"), [(("2C", "AH"), 0), (("2C 4C", "AH"), 1)])
def test_exactly_one_seat_forces_a_win(hands, winner):
    state = state_of(position("H", *hands))
    for seat in (0, 1):
        assert finish(Solver(state).forces_win(state, seat)) == (seat == winner)


def endings_from_play(variant, size):
    """Two-player games of `casual` bots, stopped at a lead with this many cards left."""
    for seed in count():
        game, bot = mas.Game.new(variant, 2, seed=f"ending {seed}"), mas.make_bot("casual", seed)
        while game.phase != OVER:
            state = state_of(game)
            if solvable(state) and not state.table and sum(state.hands).bit_count() == size:
                yield game
                break
            game.play(bot.choose(game.view(game.turn)))


@pytest.mark.long
@pytest.mark.parametrize(("variant", "size"), [("mas", 18), ("mjolnarmatte", 22)])
def test_master_keeps_every_won_ending(variant, size):
    checked = 0
    for game in endings_from_play(variant, size):
        state, seat = state_of(game), game.turn
        solver = Solver(state)
        if finish(solver.forces_win(state, seat)):
            move = mas.make_bot("master").choose(game.view(seat))
            assert finish(solver.forces_win(core.after(state, move), seat)), game.to_record()
            if (checked := checked + 1) == 100:
                return
