import random

import pytest

import mas
from mas.app.play.frames import Choice, Task
from mas.app.play.staging import scene_of
from mas.app.play.turn import Turn, choose_ahead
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
    assert turn.question == "End your turn when you are ready"
    assert (turn.why_not(mask("done")), turn.why_not(mask("2H"))) == ("", "There is nothing to add")
    drew = Turn(turn.scene, Choice(turn.options), drawn=mask("KD"))
    assert drew.question == "You drew K♦"


@pytest.mark.parametrize("seed", range(12))
def test_the_person_named_at_the_end_of_a_turn_is_the_one_who_is_next(seed):
    chance, named = random.Random(seed), 0
    match = match_of(mas.Game.new("mas", 2 + seed % 4, seed=seed))
    people = chance.sample(match.people, 2)
    following = None
    while match.game.phase == "collect":
        if following is not None and match.due in people:
            assert match.due == following
            following, named = None, named + 1
        move = chance.choice(match.options())
        if move == mask("done") and match.due in people:
            following = turn_of(match).passes_to(people)
        match.play(move)
    assert named


def test_a_card_chosen_ahead_is_selected_only_if_it_can_be_played():
    match = match_of(position("7S 2C", "5S 8S 9S TS 3D", moves=["7S"]))
    scene, choice = scene_of(match, 1), Choice(tuple(map(int, match.options())))
    run = choose_ahead(scene, choose_ahead(scene, 0, mask("8S")), mask("TS"))
    assert run == mask("8S 9S TS")
    assert Turn(scene, choice, ahead=run).selected == run
    assert Turn(scene, choice, ahead=choose_ahead(scene, run, mask("5S"))).selected == 0


def test_a_lesson_keeps_its_card_to_add_selected():
    turn = turn_of(stacked("9C 2H 8D 3H 4S 5H KH 9S", moves=["9C"]))
    lesson = Turn(turn.scene, Choice(turn.options, Task(0, "", mask("9S"), "")))
    assert after(lesson, "9S") == mask("9S")
