import pytest

import mas
from mas.engine.cards import each, lowest
from tests.games import each_position, mask, match_of, position, stacked, turn_of


def after(turn, taps):
    for code in taps.split():
        turn.tap(mask(code))
    return turn.selected


@pytest.mark.parametrize(
    ("taps", "selected"),
    [
        ("5C", "5C"),
        ("5C 8C", "5C 6C 7C 8C"),
        ("7C 6C 5C", "5C 6C 7C"),
        ("5C 8C 8C", "5C 6C 7C"),
        ("5C 8C 6C", "6C"),
        ("5C TC", "TC"),
        ("5C 5C", ""),
    ],
)
def test_taps_build_a_run(taps, selected):
    assert after(turn_of(position("5C 6C 7C 8C TC", "2D")), taps) == mask(selected)


@pytest.mark.parametrize("seed", range(20))
def test_every_play_is_selected_in_two_taps_and_confirmed_by_a_third(seed):
    for game in each_position(seed):
        for move in (move for move in game.legal_moves() if move.cards):
            turn = turn_of(game, open_hands=True)
            first, *others = each(move)
            turn.tap(first)
            if others and turn.wider != move:
                turn.tap(others[-1])
            assert move in (turn.selected, turn.wider)
            assert lowest(turn.selected) == first


@pytest.mark.parametrize(
    ("game", "question"),
    [
        (stacked("9C 2H 8D 3H 4S 5H 9H"), "You must match the 9"),
        (stacked("9C 2H 8D 3H 4S 5H KH"), "Your turn. Highest so far: K♥"),
        (stacked("9C 2H 8D 3H 4S 5H KH 9S", moves=["9C"]), "Add 9♠, or end your turn"),
        (stacked("9C", variant="mjolnarmatte"), "You lead: play a card, or chance"),
        (position("7S 8S 2C", "9S", moves=["7S 8S"]), "Beat 7–8♠, or pick up"),
        (position("7S 8S 2C", "3S", moves=["8S"]), "You can’t beat 8♠"),
    ],
)
def test_the_question_says_what_must_be_matched_or_beaten(game, question):
    assert turn_of(game).question == question


def test_a_lingering_turn_accepts_done_and_nothing_else():
    match = match_of(stacked("9C 2H 8D 3H 4S 5H KH KD"))
    match.play(mas.Move.parse("9C"))
    turn = turn_of(match)
    assert turn.question == "Nothing to add: end your turn"
    assert (turn.why_not(mask("done")), turn.why_not(mask("2H"))) == ("", "There is nothing to add")
