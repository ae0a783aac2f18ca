import random

import pytest

from mas.app.play import narration
from mas.app.play.scene import unfold
from mas.app.play.staging import scene_in
from mas.app.seats import Seat, cast
from mas.engine import events as ev
from tests.games import mask, random_deal, some_move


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
