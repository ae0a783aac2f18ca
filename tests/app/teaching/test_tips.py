"""Tips come once, fit the rules in force, and give nothing away between people."""

import random

import pytest

from mas import Game
from mas.app.teaching.tips import TIPS, tip_for
from tests.games import position, some_move, turn_of

NAMES = {tip.name for tips in TIPS.values() for tip in tips}
EVERY_GAME = {"collect", "tie", "trump_card", "chance", "shed", "beat", "trump", "clear", "out"}
MAS_ONLY = {"match", "add", "set", "skiten", "run", "pickup_run", "whole_suit"}


def turns(variant, players, seed, options=None):
    game, chance = Game.new(variant, players, seed=seed, options=options), random.Random(seed)
    while game.turn is not None:
        yield game
        game.play(some_move(game, chance))


def comes(name, *hands, **more):
    game = Game.from_record(position(*hands, trump="S", **more))
    return tip_for(turn_of(game), NAMES - {name}, hands_secret=False) is not None


@pytest.mark.parametrize(
    ("variant", "players", "options", "expected"),
    [
        ("mas", 4, {}, {*MAS_ONLY - {"whole_suit"}, "pickup_top"}),
        ("mjolnarmatte", 3, {}, {"duel", "trump_if_unable", "pickup_top"}),
        (
            "skitgubbe",
            2,
            {"trumping": "void", "pickup": "bottom", "reserve": 10},
            {"duel", "trump_if_void", "pickup_bottom", "reserve"},
        ),
    ],
)
def test_each_rule_in_force_gets_its_tip_once_and_no_other_does(
    variant, players, options, expected
):
    shown = []
    for seed in range(30):
        for game in turns(variant, players, seed, options):
            if game.turn == 0 and (tip := tip_for(turn_of(game), shown, hands_secret=False)):
                shown.append(tip.name)
    assert sorted(set(shown) - {"whole_suit"}) == sorted(EVERY_GAME | expected)
    assert len(shown) == len(set(shown))


def test_a_tip_waits_until_its_rule_matters():
    assert comes("run", "5H 6H", "2C")
    assert not comes("run", "5H 7H", "2C")
    assert comes("trump", "6D 2C", "2S 3C", moves=["6D"])
    assert not comes("trump", "6S 2C", "7S 3C", moves=["6S"])
    assert comes("trump_if_unable", "6D 2C", "9D 2S", moves=["6D"], variant="mjolnarmatte")
    assert not comes("pickup_top", "6D 2C", "9D", moves=["6D"])
    hearts = " ".join(rank + "H" for rank in "23456789TJQKA")
    assert comes("whole_suit", hearts + " 2C", "3C", moves=[hearts])
    assert not comes("whole_suit", hearts + " 2C", "3C")


def test_between_people_the_tip_does_not_depend_on_the_hand():
    chance, compared, differences_alone = random.Random(1), 0, 0
    for seed in range(6):
        for game in turns("mas", 3, seed):
            turn = turn_of(game)
            if game.view(game.turn).addable:
                assert tip_for(turn, (), hands_secret=True) is None
                continue
            other, seat = game.copy(), game.turn
            hands = other._state.hands
            rivals = [at for at in range(3) if at != seat]
            alike = [at for at in rivals if hands[at].bit_count() == hands[seat].bit_count()]
            if not alike:
                continue
            hands[seat], hands[alike[0]] = hands[alike[0]], hands[seat]
            shown = [name for name in sorted(NAMES) if chance.random() < 0.7]
            secret, alone = (
                {tip_for(each, shown, hands_secret=flag) for each in (turn, turn_of(other))}
                for flag in (True, False)
            )
            assert len(secret) == 1
            compared += 1
            differences_alone += len(alone) > 1
    assert compared > 100
    assert differences_alone > 0  # so the swap would have shown a leak
