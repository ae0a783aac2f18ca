"""Situations that have frozen or broken other card games."""

import mas
from mas.engine import events as ev
from tests.games import mask, position, stacked


def shed(*hands, **more):
    return mas.Game.from_record(position(*hands, **more))


def test_the_turn_and_the_lead_skip_a_player_who_is_out():
    game = shed("2C 9S", "", "3C", "4C 5S", moves=["2C"])
    assert game.turn == 2
    game.play("3C")
    game.play("4C")
    assert (game.turn, game.view(0).table) == (3, ())
    assert shed("2C 9S", "", "3C 4D", "4C", moves=["2C", "3C", "4C", "9S"]).loser == 2


def test_of_two_last_cards_the_first_played_is_out():
    assert shed("2C", "AH").play("2C") == [ev.Played(0, mask("2C")), ev.WentOut(0), ev.Lost(1)]


def test_a_player_who_could_beat_may_pick_up():
    assert shed("2C 9S", "3C", moves=["2C"]).play("pickup") == [ev.PickedUp(1, mask("2C"))]


def test_a_declined_add_looks_to_others_like_nothing_to_add():
    could_add = stacked("9C 2H 8D 3H 4S 5H KH 9S KD", moves=["9C", "done"])
    could_not = stacked("9C 2H 8D 3H 4S 5H KH KD 9S", moves=["9C"])
    assert could_add.view(1) == could_not.view(1)
    assert could_add.view(0) != could_not.view(0)


def test_a_view_holds_neither_pile_nor_hidden_cards_in_its_hand():
    game = stacked("9C 2H 8D 3H 4S 5H 6H KD", moves=["9C"])
    view = game.view(0)
    assert [str(card) for card in view.hand] == ["8D", "KD", "4S"]
    assert view.piles == (mask("9C 6H"), 0)
    assert view.known[1] == 0


def test_a_seed_always_gives_the_same_deck():
    assert mas.Game.new(seed=1).to_record()["deck"].startswith("2D JH 9D JC 2H 8D")
    assert mas.Game.new().to_record() != mas.Game.new().to_record()
