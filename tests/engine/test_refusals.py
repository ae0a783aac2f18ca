import pickle

import pytest

import mas
from mas import Reason
from mas.engine.errors import UnreadableMove
from mas.engine.moves import CHANCE, PICKUP
from tests.games import each_position, position, stacked

# Seat 0 holds 9C 9D 4S, seat 1 holds 2H 3H 5H, and the next cards are 9H, 9S and KD.
DECK = "9C 2H 9D 3H 4S 5H 9H 9S KD"


def shed(*hands, **more):
    return mas.Game.from_record(position(*hands, **more))


@pytest.mark.parametrize(
    ("game", "move", "reason", "message"),
    [
        (stacked(DECK), "4S", Reason.MUST_MATCH, "You have 9C 9D: you must match"),
        (stacked(DECK), "chance", Reason.MUST_MATCH, "9C 9D"),
        (stacked(DECK), "9C 9c", Reason.REPEATED_CARD, "9C is named twice"),
        (stacked(DECK), "9C AS", Reason.NOT_HELD, "You don’t hold AS"),
        (stacked(DECK), "done", Reason.NOTHING_TO_ADD, "nothing to add"),
        (stacked(DECK), "pickup", Reason.NO_PICKUP_YET, "collecting"),
        (stacked(DECK, moves=["9C"]), "9D", Reason.MUST_ADD_DRAWN, "only add 9S"),
        (stacked(DECK, opening="left"), "9C 4S", Reason.MIXED_RANKS, "same rank"),
        (stacked(DECK, variant="skitgubbe"), "9C 9D", Reason.ONE_CARD_ONLY, "one card"),
        (shed("2C 4C", "3C"), "2C 4C", Reason.NOT_A_RUN, "unbroken"),
        (shed("AC 2D", "3C"), "AC 2D", Reason.NOT_A_RUN, "one suit"),
        (shed("2C 3C", "4C", runs=False), "2C 3C", Reason.ONE_CARD_ONLY, "one card"),
        (shed("2C", "3C"), "pickup", Reason.LEADER_MUST_PLAY, "You lead"),
        (shed("2C", "3C"), "chance", Reason.STOCK_EMPTY, "empty"),
        (shed("5C 2S", "3C", moves=["5C"]), "3C", Reason.TOO_LOW, "5C"),
        (shed("5C 2S", "9D", moves=["5C"]), "9D", Reason.WRONG_SUIT, "5C"),
        (shed("5H 2S", "9D", moves=["5H"]), "9D", Reason.ONLY_TRUMP_BEATS, "5H"),
        (
            shed("5C 2S", "3C 9C 2H", moves=["5C"], trumping="cannot_beat"),
            "2H",
            Reason.CAN_BEAT_IN_SUIT,
            "9C",
        ),
        (shed("5C 2S", "3C 2H", moves=["5C"], trumping="void"), "2H", Reason.HOLDS_SUIT, "3C"),
        (shed("5C", "9C", moves=["5C"]), "9C", Reason.GAME_OVER, "over"),
    ],
)
def test_a_refusal_gives_its_reason_and_changes_nothing(game, move, reason, message):
    before = game.to_record(), game.view(0), game.view(1)
    with pytest.raises(mas.IllegalMove, match=message) as refusal:
        game.play(move)
    assert refusal.value.reason is reason
    assert not isinstance(refusal.value, mas.UnreadableMove)
    assert (game.to_record(), game.view(0), game.view(1)) == before
    assert str(pickle.loads(pickle.dumps(refusal.value))) == str(refusal.value)


@pytest.mark.parametrize(
    "text", ["", "  ", "1H", "9X", "9C,9D", "chance 9C", "9ſ", None, 7, ["9C"]]
)
def test_text_that_names_no_move_is_unreadable(text):
    with pytest.raises(mas.UnreadableMove):
        stacked(DECK).play(text)


@pytest.mark.parametrize("text", ["9H TH JH", "jh 10h 9h", "  9H\tTh\u00a0 JH\r\n"])
def test_a_move_is_read_however_it_is_typed(text):
    game = shed("9H TH JH 2C", "3C")
    game.play(text)
    assert game.to_record()["moves"] == ["9H TH JH"]


def test_the_trump_card_cannot_be_chanced():
    game = next(
        game
        for seed in range(50)
        for game in each_position(seed)
        if game.rules.collect == "duel" and game.view(0).stock_size == 1
    )
    assert "chance" not in map(str, game.legal_moves())
    with pytest.raises(mas.IllegalMove) as refusal:
        game.play("chance")
    assert refusal.value.reason is Reason.STOCK_TOO_SMALL


@pytest.mark.parametrize("number", [0, -1, 1 << 60, CHANCE | PICKUP, PICKUP | 1])
def test_a_number_that_is_no_move_is_unreadable(number):
    for game in (mas.Game.new(seed=1), mas.Game.from_record(position("2C 3C", "4C"))):
        with pytest.raises(UnreadableMove, match=str(number)):
            game.play(mas.Move(number))
        assert game.moves == ()
