import random
from itertools import combinations

import pytest

from mas.app.play.hand_layout import lay_out
from mas.engine.cards import suit_of
from tests.games import mask

PHONE = 352, 217


@pytest.mark.parametrize("room", [(312, 169), (356, 169), PHONE, (382, 270), (816, 273)])
def test_every_card_of_any_hand_has_room_for_a_finger_and_covers_no_other(room):
    chance = random.Random(1)
    for size in [*range(1, 52)] * 2:
        hand = sum(1 << index for index in chance.sample(range(52), size))
        width, height, places, _grid = lay_out(hand, chance.randrange(4), True, *room)
        assert sum(place.card for place in places) == hand
        assert width >= 24
        assert height >= 40
        for place in places:
            assert -0.01 <= place.x <= room[0] - width + 0.01
            assert -0.01 <= place.y <= room[1] - height + 0.01
        for one, other in combinations(places, 2):
            assert abs(one.x - other.x) >= width or abs(one.y - other.y) >= height


def test_a_pickup_moves_no_card_of_a_big_hand():
    def spots(cards):
        return {place[:3] for place in lay_out(mask(cards), 1, True, *PHONE).places}

    hand = "2D 5C 6C 7C 9C AS KS"
    assert spots(hand) < spots(hand + " 8C 2H 3H 4H")


def test_runs_are_linked_and_trumps_come_last():
    places = lay_out(mask("2D 5C 6C 7C 9C AS"), 1, True, *PHONE).places
    assert [place.link for place in places] == ["", "first", "middle", "last", "", ""]
    assert suit_of(places[-1].card) == 1


def test_a_small_hand_gets_big_cards():
    assert lay_out(mask("2D 2S KC"), None, True, *PHONE).card_width >= 100
    assert lay_out(mask("2D 5C 6C 7C 9C AS"), 1, True, 312, 169).roomy
