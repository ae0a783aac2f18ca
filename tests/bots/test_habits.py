import pytest

import mas
from mas.bots import habits
from mas.bots.levels import STYLES
from tests.bots.tables import game_under_way, position
from tests.games import stacked

HANDS = "JS 4S 2C 3C 4C 9C 5D 2H 7H 8H", "5S QS KS 3H AH 6D"


def favoured(habit, game):
    return {str(move) for move in habit(game.view(game.turn))}


@pytest.mark.parametrize(
    ("habit", "moves", "expected"),
    [
        (habits.squanders, ["4S"], {"QS KS"}),
        (habits.overlooks_runs, ["JS"], {"QS", "KS", "3H", "AH"}),
        (habits.trumps_in, ["4S"], {"3H", "AH"}),
        (habits.hoards_trumps, ["9C"], {"3H", "pickup"}),
        (habits.picks_up_pictures, ["JS"], {"pickup"}),
        (habits.picks_up_pictures, ["4S"], set()),
        (habits.leads_longest_suit, [], {"2C", "3C", "4C", "9C", "2C 3C", "3C 4C", "2C 3C 4C"}),
        (habits.leads_trumps, [], {"2H", "7H", "8H", "7H 8H"}),
    ],
)
def test_a_shedding_habit_favours_what_its_name_says(habit, moves, expected):
    assert favoured(habit, position("H", *HANDS, moves=moves)) == expected


@pytest.mark.parametrize(("turned", "fought"), [("JH", {"QC"}), ("9H", set())])
def test_collecting_habits(turned, fought):
    game = stacked(f"QC 2H 8D 3H 4S 5H {turned}")
    assert favoured(habits.grabs_tricks, game) == {"QC"}
    assert favoured(habits.fights_for_pictures, game) == fought
    assert favoured(habits.chances, game) == {"chance"}


def test_nobody_hoards_trumps_while_the_other_goes_out():
    game = position("H", "4S 2C", "KH 6D 8D TD", moves=["4S"])
    assert {str(mas.make_bot("casual", seed).choose(game.view(1))) for seed in range(9)} == {"KH"}


def test_habits_favour_only_legal_moves():
    for seed in range(80):
        game = game_under_way(seed)
        view = game.view(game.turn)
        for style in STYLES.values():
            assert all(set(habit(view)) <= set(view.legal_moves) for habit in style.habits)
