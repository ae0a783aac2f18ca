import pytest

import mas
from mas.engine.record import MAX_MOVES
from tests.games import position, stacked

GOOD = stacked("9C 2H 8D 3H 4S 5H 6H KD", moves=["9C"]).to_record()


def without(name):
    return {key: value for key, value in GOOD.items() if key != name}


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        ([], "not a Mas game record"),
        (without("format"), "not a Mas game record"),
        ({**GOOD, "format": 2}, "format 2"),
        ({**GOOD, "format": True}, "“format” must be a whole number"),
        ({**GOOD, "format": 2, "names": []}, "format 2"),
        ({**without("format"), "Format": 1}, "Unknown field “Format”"),
        ({**without("options"), "Options": {"runs": False}}, "Unknown field “Options”"),
        ({**without("moves"), "move": []}, "Unknown field “move”; choose from format, variant"),
        ({**position("2C", "3C"), "position": {"Lead": 1}}, "Unknown field “Lead”"),
        (without("moves"), "“moves” is missing"),
        ({**GOOD, "variant": "bridge"}, "Unknown variant “bridge”"),
        ({**GOOD, "options": {"jokers": True}}, "Unknown option “jokers”"),
        ({**GOOD, "options": {"skiten": 1}}, "“skiten” can’t be “1”"),
        ({**GOOD, "options": {"reserve": 9}}, "“reserve” can’t be “9”"),
        ({**GOOD, "options": {"reserve": 12}, "players": 3}, "exactly two players"),
        ({**GOOD, "players": 7}, "2 to 6 players, not 7"),
        ({**GOOD, "variant": "skitgubbe", "options": {"collect": "round"}, "players": 5}, "2 to 4"),
        ({**GOOD, "dealer": 2}, "“dealer” must be a seat from 0 to 1"),
        ({**GOOD, "deck": GOOD["deck"][3:]}, "51 cards instead of 52; it lacks 9C"),
        ({**GOOD, "deck": "2H " + GOOD["deck"][3:]}, "2H is in “deck” twice"),
        ({**GOOD, "deck": "1H " + GOOD["deck"][3:]}, "“1H” in “deck” is not a card"),
        ({**GOOD, "moves": ["9C"] * (MAX_MOVES + 1)}, "more than 100000 moves"),
        ({**GOOD, **position("2C", "3C")}, "not both"),
        (position("2C", "2C"), "2C is in “hands” twice"),
        (position("", "2C", "3C"), "The lead and at least one other"),
        (position("2C", ""), "The lead and at least one other"),
        (position("2C", "3C", trump="CD"), "The trump is C, D, H or S"),
        (position("2C", "3C", reserve=12), "no reserve"),
    ],
)
def test_a_bad_record_says_what_is_wrong(record, cause):
    with pytest.raises(mas.InvalidRecord, match=cause) as refusal:
        mas.Game.from_record(record)
    assert refusal.value.move_number is None


def test_a_bad_move_is_named_with_its_number():
    with pytest.raises(mas.InvalidRecord, match=r"Move 2 \(AS\): You don’t hold AS") as refusal:
        mas.Game.from_record({**GOOD, "moves": ["9C", "AS"]})
    assert refusal.value.move_number == 2


def test_a_record_is_read_leniently_and_written_cleanly():
    typed = {**without("options"), "variant": " Mas", "moves": [" 9c "]}
    typed["deck"] = GOOD["deck"].lower().replace("t", "10").replace(" ", "\r\n  ")
    assert mas.Game.from_record(typed).to_record() == GOOD


def test_mjolnarmatte_may_be_spelt_as_in_swedish():
    assert mas.Game.new("MJÖLNARMATTE", 2).to_record()["variant"] == "mjolnarmatte"


def test_only_options_that_differ_from_the_preset_are_written():
    game = stacked("2C", runs=True, skiten=False)
    assert game.to_record()["options"] == {"skiten": False}


@pytest.mark.parametrize("name", ["variant", "players", "options", "dealer"])
@pytest.mark.parametrize("value", [55, "", "runs", [], 1.5, True])
def test_a_new_game_refuses_bad_arguments(name, value):
    with pytest.raises(mas.InvalidRecord):
        mas.Game.new(**{name: value})


def test_a_new_game_refuses_a_bad_seed():
    with pytest.raises(mas.InvalidRecord, match="not a list"):
        mas.Game.new(seed=[1])


@pytest.mark.parametrize("mask", [-1, 1 << 52, "7H", None])
def test_only_a_mask_of_cards_is_listed(mask):
    with pytest.raises(ValueError, match="not a mask of cards"):
        mas.cards_in(mask)
