import random
import subprocess
import sys

import pytest

import mas
from mas.bots.ladder import RUNGS
from mas.bots.levels import LEVELS, STYLES
from mas.bots.opponent import Opponent
from mas.engine.cards import each
from mas.engine.view import view_of
from tests.bots.tables import game_under_way, position, random_setup, state_of
from tests.games import stacked


def quick_bot(level, seed, effort=0.05):
    return Opponent(STYLES[level].scaled(effort), seed)


def play_out(game, bots, limit=1000):
    while game.turn is not None:
        assert len(game.moves) < limit, game.to_record()
        game.play(bots[game.turn].choose(game.view(game.turn)))
    return game.loser


def redealt(state, seat, rng):
    """The same game with every card that the seat has not seen moved to another hidden place."""
    hidden = list(each(view_of(state, seat).unseen))
    swap = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))
    other = state.copy()
    other.log = state.log
    other.hands = [sum(swap.get(card, card) for card in each(hand)) for hand in state.hands]
    for pile in ("stock", "reserve", "deck"):
        setattr(other, pile, tuple(swap.get(card, card) for card in getattr(state, pile)))
    other.trump_card = swap.get(state.trump_card, state.trump_card)
    return other


@pytest.mark.parametrize("level", LEVELS)
def test_redealing_hidden_cards_never_changes_the_move(level):
    changed = 0
    for seed in range(40):
        state = state_of(game_under_way(seed))
        other = redealt(state, state.turn, random.Random(seed))
        changed += other.hands != state.hands
        first, second = (quick_bot(level, 3).choose(view_of(s, s.turn)) for s in (state, other))
        assert first == second
    assert changed >= 10


def test_master_takes_no_time_to_speak_of_over_adding_a_card():
    game, bot = stacked("9C 2H 8D 3H 4S 5H 9H 9S KD"), mas.make_bot("master")
    game.play("9C")
    assert list(map(str, game.legal_moves())) == ["9S", "done"]
    assert len(list(bot.think(game.view(game.turn)))) < 10


@pytest.mark.parametrize("level", LEVELS)
def test_every_answer_is_legal_and_earlier_games_leave_no_trace(level):
    veteran = quick_bot(level, 1)
    for seed in range(40, 70):
        game = game_under_way(seed)
        view = game.view(game.turn)
        answers = list(veteran.think(view))
        assert set(answers) <= set(view.legal_moves)
        assert answers[-1] == quick_bot(level, 1).choose(view)


@pytest.mark.parametrize("level", LEVELS)
def test_a_forced_move_takes_no_thought(level):
    game = position("H", "AS 2C", "3S 4C", moves=["AS"])
    assert [str(move) for move in mas.make_bot(level).think(game.view(1))] == ["pickup"]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("variant", ["mas", "mjolnarmatte"])
def test_bots_break_out_of_a_loop(level, variant):
    for seed in range(5):
        game = position("H", "AC 2S", "3S", "AD 4S", variant=variant)
        play_out(game, [quick_bot(level, seed + seat) for seat in range(3)], limit=100)


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_varies_when_the_position_comes_back(level):
    circle = ["AC", "pickup", "AD", "pickup", "AC", "pickup"]
    circle += ["AD", "pickup", "AC", "pickup", "AD", "pickup"]
    game = position("H", "AC 2S", "3S", "AD 4S", moves=circle * 3)
    assert len({quick_bot(level, seed).choose(game.view(0)) for seed in range(20)}) == 2


@pytest.mark.parametrize("level", LEVELS[1:])
@pytest.mark.parametrize("variant", ["mas", "mjolnarmatte"])
@pytest.mark.parametrize(
    "hands",
    [
        ("4S 9C 2D 7D", "6S AH 3H 5C"),
        ("4S 9C 2D 7D JD KC 5H", "6S 9S AH 3H 5C 8D"),
        ("4S 9C 2D 7D 3C", "2H AH 5C 8D"),
        ("4S 9C 2D 7D", "6S AH 3H 5C TD", "2C 3S 8D QC"),
    ],
)
def test_the_ace_of_trumps_is_not_wasted(level, variant, hands):
    view = position("H", *hands, moves=["4S"], variant=variant).view(1)
    for seed in range(3):
        assert str(mas.make_bot(level, seed).choose(view)) != "AH"


def test_master_is_much_stronger_than_simple():
    losses = 0
    for seed in range(24):
        game = mas.Game.new(("mas", "mjolnarmatte")[seed % 2], 2, dealer=seed // 2 % 2, seed=seed)
        losses += play_out(game, [quick_bot("master", seed), mas.make_bot("simple")]) == 0
    assert losses <= 5


@pytest.mark.parametrize("games", [40, pytest.param(10_000, marks=pytest.mark.long)])
def test_any_table_of_bots_plays_legally_to_the_end(games):
    longest = 0
    for seed in range(games):
        rng = random.Random(f"soak {seed}")
        variant, seats, options = random_setup(rng)
        game = mas.Game.new(variant, seats, options=options, seed=seed)
        bots = [quick_bot(rng.choice(LEVELS), seed + seat, 0.004) for seat in range(seats)]
        play_out(game, bots)
        longest = max(longest, len(game.moves))
    print(f"The longest of {games} games took {longest} moves")


def test_the_rungs_are_the_levels_in_order_of_rating():
    assert tuple(rung.level for rung in sorted(RUNGS, key=lambda rung: rung.rating)) == LEVELS
    assert LEVELS[::3] == ("beginner", "casual", "skilled", "master")


def test_an_unknown_level_is_refused():
    with pytest.raises(ValueError, match="choose from beginner"):
        mas.make_bot("expert")


def test_importing_mas_loads_no_search():
    code = "import mas, sys; mas.make_bot('master'); print('mas.bots.evaluator' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"


@pytest.mark.parametrize("level", ["simple", "beginner", "master"])
def test_thinking_out_of_turn_is_refused(level):
    game = mas.Game.new("mas", 2, seed=1)
    with pytest.raises(ValueError, match="not seat"):
        next(mas.make_bot(level).think(game.view(1 - game.turn)))
