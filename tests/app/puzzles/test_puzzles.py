"""The solver proves every puzzle again; a plain search over the rules checks the smaller ones."""

import asyncio
import random
from functools import cache

import pytest

import mas
from mas.app.coaching.reasons import facts
from mas.app.puzzles.agents import Refereed
from mas.app.puzzles.collection import DEFENDER, GRADES, PLAYER, next_unsolved, puzzles
from mas.app.puzzles.referee import Referee, obvious_move, open_state
from mas.app.slices import finish
from mas.bots.habits import rule_of_thumb
from mas.engine import core
from mas.engine.state import OVER
from mas.tools.coaching.make_puzzles import difficulty, make_puzzles


def plain_search(start):
    """A function that says whether a move of this puzzle wins for whoever makes it."""

    def wins(state, move):
        mover, state = state.turn, state.copy()
        core.apply(state, move)
        if state.phase == OVER:
            return state.loser != mover
        return due_wins(*state.hands, state.turn, state.table) == (state.turn == mover)

    @cache
    def due_wins(first, second, turn, table):
        state = start.copy()
        state.hands, state.turn, state.table, state.trick_size = [first, second], turn, table, 2
        return any(wins(state, move) for move in core.legal_moves(state))

    return wins


def small_puzzles():
    small = [puzzle for puzzle in puzzles() if len(f"{puzzle.own} {puzzle.theirs}".split()) <= 9]
    assert len(small) >= 30
    return small


def test_there_are_enough_and_they_fill_the_grades():
    assert len(set(puzzles())) == len(puzzles()) >= 60
    assert len(puzzles()) % len(GRADES) == 0


def test_one_lead_wins_and_it_is_not_the_obvious_one():
    for puzzle in small_puzzles():
        game = puzzle.game()
        state = open_state(game)
        wins = plain_search(state)
        (winning,) = (move for move in game.legal_moves() if wins(state, move))
        view = game.view(PLAYER)
        assert winning not in (mas.make_bot("simple").choose(view), rule_of_thumb(view)), puzzle


def test_the_defender_punishes_every_slip_and_the_solution_wins():
    dice = random.Random(1)
    for puzzle in small_puzzles():
        for slips in (0, 0.3):
            game, slipped = puzzle.game(), False
            referee, wins = Referee(open_state(game)), plain_search(open_state(game))
            while game.turn is not None:
                state = open_state(game)
                move = finish(referee.best_move(state))
                if game.turn == PLAYER and dice.random() < slips:
                    move = dice.choice(game.legal_moves())
                    slipped |= not wins(state, move)
                game.play(mas.Move(move))
            assert (game.loser == PLAYER) == slipped, puzzle


def test_the_bulb_has_a_move_to_offer_before_and_after_the_win_has_slipped():
    async def breathe():
        pass

    slips = 0
    for puzzle in puzzles()[20:32]:
        match = puzzle.match()
        referee = Referee(open_state(match.game))
        player = Refereed(breathe, lambda: False, referee)
        (winning,) = finish(referee.winning_moves(open_state(match.game)))
        advice = asyncio.run(player.advise(match))
        assert (advice.move, advice.risks[0], advice.risks[1][1]) == (winning, (winning, 0), 100)
        match.play(mas.Move(obvious_move(open_state(match.game))))
        while match.due == DEFENDER:
            match.play(mas.Move(finish(referee.best_move(open_state(match.game)))))
        if match.due == PLAYER and len(match.options()) > 1:
            advice = asyncio.run(player.advise(match))
            assert advice.move in match.options() and advice.reason[0].text == facts.SLIPPED
            slips += 1
    assert slips


def test_every_puzzle_is_proved_and_difficulty_rises():
    scores = [difficulty(puzzle) for puzzle in puzzles()]
    assert None not in scores
    assert scores == sorted(scores)


def test_the_next_puzzle_skips_solved_ones_and_goes_round():
    lines = [puzzle.line for puzzle in puzzles()]
    assert next_unsolved(frozenset(lines[:2])) == 2
    assert next_unsolved(frozenset(lines[1:]), after=30) == 0
    assert next_unsolved(frozenset(lines)) is None


@pytest.mark.long
def test_the_script_makes_the_shipped_file():
    assert tuple(make_puzzles(seed=1)) == puzzles()
