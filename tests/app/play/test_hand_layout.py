import random

import pytest

from mas.app.play.hand_layout import ASPECT, lay_out
from mas.engine.cards import suit_of
from tests.games import mask


@pytest.mark.parametrize("room", [(312, 190), (352, 190), (352, 211), (382, 278), (904, 300)])
def test_every_card_of_any_hand_has_room_for_a_finger(room):
    chance = random.Random(1)
    for size in [*range(1, 52)] * 4:
        hand = sum(1 << index for index in chance.sample(range(52), size))
        layout = lay_out(hand, chance.randrange(4), True, *room)
        assert sum(place.card for place in layout.places) == hand
        for index, place in enumerate(layout.places):
            assert 0 <= place.x <= room[0] - 24 + 0.01
            assert 0 <= place.y <= room[1] - layout.card_width * ASPECT + 0.01
            for later in layout.places[index + 1 :]:
                assert (
                    later.x >= place.x + 23.99
                    if later.row == place.row
                    else later.y >= place.y + 39.99
                )


def test_runs_are_linked_and_trumps_come_last():
    places = lay_out(mask("2D 5C 6C 7C 9C AS"), 1, True, 352, 190).places
    assert [place.link for place in places] == ["", "first", "middle", "last", "", ""]
    assert suit_of(places[-1].card) == 1


def test_a_small_hand_gets_big_cards():
    layout = lay_out(mask("2D 2S KC"), None, True, 352, 190)
    assert layout.roomy
    assert layout.card_width >= 100
