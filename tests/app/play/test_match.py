import random

import pytest

import mas
from mas.app.language.words import move_count
from mas.app.play.match import Match
from mas.app.play.series import Series
from mas.app.play.staging import scene_of
from mas.app.seats import Seat
from mas.app.settings import Settings
from mas.engine.moves import DONE
from tests.games import match_of, position, stacked

ANNA, BO, BOT = Seat("Anna"), Seat("Bo"), Seat(level="casual")
DRAWS_A_NINE = "9C 2H 8D 3H 4S 5H KH 9S KD"
DRAWS_A_KING = "9C 2H 8D 3H 4S 5H KH KD 9S"


def choose(match, text):
    return match.play(mas.Move.parse(text), chosen=True)


def reloaded(match):
    return Match.from_document(match.to_document())


@pytest.mark.parametrize("keep", [lambda match: match, reloaded])
def test_others_see_the_same_steps_whether_or_not_a_card_could_be_added(keep):
    def watched(deck):
        match = match_of(stacked(deck), ANNA, BO)
        steps = [choose(match, "9C")]
        match = keep(match)
        steps += [match.due, scene_of(match, None), match.shown_history(), match.can_undo]
        steps += [match.forced_move(), choose(match, "done"), match.due, scene_of(match, None)]
        return [*steps, match.can_undo]

    assert watched(DRAWS_A_NINE) == watched(DRAWS_A_KING)


@pytest.mark.parametrize(("seats", "open_hands"), [((ANNA, BOT), False), ((ANNA, BO), True)])
def test_a_turn_does_not_linger_when_nothing_is_hidden_from_anyone(seats, open_hands):
    match = match_of(stacked(DRAWS_A_KING), *seats, open_hands=open_hands)
    choose(match, "9C")
    assert (match.due, match.covered) == (1, False)


@pytest.mark.parametrize(
    ("game", "move"),
    [(stacked("9C 2H 8D 3H 4S 5H 9H"), "9C"), (position("AS 2C", "3C", moves=["AS"]), "pickup")],
)
def test_no_move_is_made_for_someone_whose_hand_is_hidden_from_other_people(game, move):
    assert str(match_of(game, ANNA, BO, open_hands=True).forced_move()) == move
    assert match_of(game, ANNA, BO).forced_move() is None


def test_a_move_that_a_bot_could_not_beat_is_not_taken_back():
    match = match_of(position("AS 5C", "3C 4S", "8D 9D"), ANNA, BOT, BO)
    choose(match, "AS")
    match.play(mas.Move.parse("pickup"))
    assert not match.can_undo


def test_undo_against_bots_returns_to_the_last_choice_and_marks_the_game():
    match = match_of(position("2C 5C 9S", "3C 4S 8D"), ANNA, BOT)
    assert not match.can_undo
    choose(match, "2C")
    for move in ("3C", "8D", "pickup"):
        match.play(mas.Move.parse(move))
    match = reloaded(match)
    match.undo()
    assert (match.game.moves, match.assisted, match.can_undo) == ((), True, False)


def test_people_can_take_back_one_move_unassisted():
    match = match_of(position("2C 5C 9S", "3C 4S 8D"), ANNA, BO)
    choose(match, "2C")
    choose(match, "3C")
    match.undo()
    assert (match.due, match.assisted, match.can_undo) == (1, False, False)


@pytest.mark.parametrize("move", ["9C", "chance"])
def test_nothing_is_taken_back_once_a_new_card_has_been_seen(move):
    match = match_of(stacked(DRAWS_A_KING, variant="skitgubbe"), ANNA, BO)
    choose(match, move)
    assert not match.can_undo


def test_a_bot_showing_a_new_card_ends_the_taking_back():
    match = match_of(position("2C 5C", "3C 4S", "8D 9D"), ANNA, BOT, BO)
    choose(match, "2C")
    assert match.can_undo
    match.play(mas.Move.parse("3C"))
    assert not match.can_undo


def test_whoever_gives_up_is_mas_and_deals_next():
    settings = Settings(seats=(ANNA, BO, BOT))
    match = Match.deal(settings)
    match.give_up(1)
    assert (reloaded(match).loser, match.due) == (1, None)
    following = Match.deal(settings, match.series.after(match.loser))
    assert (following.series.tally, following.game.view(0).dealer) == ((0, 1, 0), 1)


@pytest.mark.parametrize("seed", range(4))
def test_a_game_between_people_is_the_same_after_a_reload_at_every_step(seed):
    match = match_of(mas.Game.new("mas", 3, seed=seed), ANNA, BO, Seat("Cia"))
    chance = random.Random(seed)
    while match.game.phase == "collect":
        match.play(chance.choice(match.options()), chosen=True)
        again = reloaded(match)
        assert (again.due, again.options()) == (match.due, match.options())
        assert scene_of(again, match.due) == scene_of(match, match.due)
        assert match.lingering is None or match.options() == [DONE]


def test_the_next_game_is_at_the_same_table_with_the_house_rules_of_now():
    match = Match.deal(Settings(variant="skitgubbe", seats=(ANNA, BO), open_hands=True))
    match.give_up(0)
    settings = Settings(house_rules={"skitgubbe": {"runs": True}})
    following = match.following(settings, None)
    assert (following.series, following.open_hands) == (((ANNA, BO), (1, 0), 0), True)
    assert (following.game.rules.variant, following.game.rules.runs) == ("skitgubbe", True)
    assert match.following(settings, Series((ANNA, BO), (4, 2), 1)).series[1:] == ((4, 2), 0)


def test_the_count_of_moves_does_not_tell_whether_a_card_could_be_added():
    for deck in (DRAWS_A_NINE, DRAWS_A_KING):
        match = match_of(stacked(deck), ANNA, BO)
        choose(match, "9C")
        choose(match, "done")
        assert move_count(match.game.moves) == "1 move"
