import random

import pytest

from mas.bots.guessing import guess, is_open
from mas.bots.inference import hand_limits
from mas.bots.opponent import LOW_CARDS
from mas.engine.cards import DECK, RANKS
from mas.engine.state import cards_on
from tests.bots.tables import game_under_way, position, state_of
from tests.games import stacked


@pytest.mark.parametrize("seed", range(20))
def test_forgetting_moves_only_forgotten_cards_and_loses_none(seed):
    game = game_under_way(seed)
    view = game.view(game.turn)
    state = guess(view, random.Random(seed), LOW_CARDS)
    assert tuple(hand.bit_count() for hand in state.hands) == view.hand_sizes
    assert state.hands[view.seat] == view.known[view.seat]
    for hand, known in zip(state.hands, view.known, strict=True):
        assert known & ~LOW_CARDS & ~hand == 0
    places = [*state.hands, *state.piles, *state.stock, *state.reserve, state.discards]
    kept = state.trump_card if view.trump is None else 0
    assert sum(places) + cards_on(state.table) + kept == DECK


def test_a_lapse_mixes_up_low_cards():
    view = position("H", "2C 5D", "3C AS").view(0)
    hands = {guess(view, random.Random(seed), LOW_CARDS).hands[1] for seed in range(9)}
    assert len(hands) > 1


@pytest.mark.parametrize("seed", range(40))
def test_an_open_view_gives_the_true_hands(seed):
    game = game_under_way(seed)
    view = game.view(game.turn)
    exact = all(guess(view, random.Random(n)).hands == state_of(game).hands for n in range(20))
    assert exact or not is_open(view)
    if view.trump is not None and not view.reserve_size and view.players == 2:
        assert is_open(view)


def test_the_true_hands_are_within_the_inferred_limits():
    checked = 0
    for seed in range(150):
        game = game_under_way(seed)
        limits = hand_limits(game.view(game.turn))
        for hand, own in zip(state_of(game).hands, limits, strict=True):
            assert all((hand & cards).bit_count() <= most for cards, most in own)
            checked += len(own)
    assert checked > 30


def test_a_player_who_made_no_match_can_only_have_drawn_that_rank():
    game = stacked("4C 2H 8D 3H 5S 6H 9H QS KD")
    game.play("4C")
    view, nines = game.view(1), RANKS[7]
    limits = hand_limits(view)
    hands = [guess(view, random.Random(seed), limits=limits).hands[0] for seed in range(900)]
    assert limits[0] == [(nines, 1)]
    assert {(hand & nines).bit_count() for hand in hands} == {0, 1}
