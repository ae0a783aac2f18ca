import random

import pytest

import mas
from mas.app.play import narration
from mas.app.play.scene import unfold
from mas.app.play.staging import scene_in
from mas.app.seats import Seat, cast
from mas.engine import events as ev
from tests.games import mask, position, random_deal, some_move, stacked


@pytest.mark.parametrize("seed", range(60))
def test_the_events_of_each_move_lead_from_one_scene_to_the_next(seed):
    game, chance = random_deal(seed), random.Random(seed)
    viewer, players = seed % game.players, cast([Seat()] * game.players)
    while game.phase != "over":
        scene = scene_in(game, viewer)
        events = game.play(some_move(game, chance))
        wanted = scene_in(game, viewer)
        for event, scene in unfold(scene, events, wanted.hand):  # noqa: B020
            assert scene.hand.bit_count() == scene.hand_sizes[viewer]
            assert "{" not in narration.sentence(event, players)
            assert "{" not in narration.move_told(scene.last_move, players)
            if isinstance(event, ev.Took):
                assert scene.turn == event.seat
            if isinstance(event, ev.Took | ev.Cleared):
                trick = narration.last_trick(game.history)
                assert sum(cards for _seat, cards in trick.plays) == event.cards
        # Who is next is not an event; the table shows it once it is at rest.
        next_up = {"turn": None, "expected": (), "trick_size": 0}
        assert scene._replace(**next_up) == wanted._replace(**next_up)


def test_the_news_start_after_the_seat_last_moved_and_leave_out_draws():
    history = [
        ev.Played(1, mask("KH"), "turned"),
        ev.Played(0, mask("9C")),
        ev.Drew(0, 1),
        ev.Took(1, mask("9C KH")),
    ]
    assert narration.since_last_turn(history, 0) == history[3:]
    assert narration.since_last_turn(history, 1) == [history[0], history[1], history[3]]


@pytest.mark.parametrize("event", [ev.Tied((0, 1)), ev.Skiten((0, 0, 3), (1, 2, 0))])
def test_you_are_named_first_where_the_capital_is_right(event):
    players = cast([Seat(level="beginner"), Seat(), Seat(level="master")])
    assert narration.sentence(event, players).startswith("You and Pelle ")
    assert narration.moment(event, players).text.startswith("You and Pelle ")


@pytest.mark.parametrize(
    ("moves", "told"),
    [
        ([], ""),
        (["7S 8S"], "You played 7–8♠"),
        (["7S 8S", "pickup"], "Pelle picked up 7–8♠"),
        (["7S", "9S"], "Pelle cleared the table with 9♠"),
    ],
)
def test_the_last_move_stays_in_words(moves, told):
    game = mas.Game.from_record(position("7S 8S 2C", "9S 3D", moves=moves))
    players = cast([Seat(), Seat(level="beginner")])
    assert narration.move_told(scene_in(game, 0).last_move, players) == told


def test_a_draw_from_the_reserve_is_told_but_not_one_from_the_stock():
    players, played, drew = cast([Seat(), Seat("Bo")]), ev.Played(1, mask("9S")), ev.Drew(1, 1)
    assert narration.move_told([played, drew], players) == "Bo played 9♠"
    cleared = ev.Cleared(1, mask("7S 9S"), False)
    assert narration.move_told([played, cleared, drew], players).endswith("from the reserve")


def test_a_seat_is_short_until_its_pile_and_the_trump_card_make_five():
    scene = scene_in(stacked("9C"), 0)._replace(piles=(mask("2C 3C 4C"), 0b11111), keeper=0)
    assert [scene.short_by(seat) for seat in (0, 1)] == [1, 0]
    assert scene_in(stacked("9C", variant="mjolnarmatte"), 0).short_by(0) == 0
