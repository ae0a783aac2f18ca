import pytest

import mas
from mas.app.coaching.timeline import Timeline, continued
from mas.app.play.match import Match
from mas.app.play.origin import Continued, Received
from mas.app.play.series import Series
from mas.app.seats import Seat
from tests.games import match_of, position

BOT = Seat(level="casual")


def finished_game():
    game, bot = mas.Game.new("mas", 4, seed=3), mas.make_bot("beginner")
    while game.turn is not None:
        game.play(bot.choose(game.view(game.turn)))
    return game


def test_any_step_in_any_order_is_the_game_as_it_stood():
    game = finished_game()
    timeline = Timeline(game)
    assert len(game.moves) > 64
    for step in reversed(range(len(game.moves) + 1)):
        still, then = timeline.still(step), game.rewound(step)
        assert still.hands == tuple(sum(then.view(seat).hand) for seat in range(4))
        assert (still.scene.turn, still.scene.table) == (then.turn, then.view(0).table)
        assert still.events == (then.play(still.move) if then.turn is not None else [])


def test_playing_on_leaves_the_original_alone():
    old = Match(finished_game(), Series.fresh((Seat("Al"), BOT, BOT, BOT)), stored="{}")
    before = old.to_document()
    new = continued(old, Timeline(old.game).game_at(32), "Bo")
    new.play(new.options()[0])
    assert (new.origin, new.assisted, new.seats) == (Continued(), True, old.seats)
    assert new.id != old.id
    assert old.to_document() == before


@pytest.mark.parametrize(("people", "name"), [(["Al"], "Al"), ([""], ""), (["Al", "Cy"], "Bo")])
def test_after_going_out_the_player_takes_the_bot_s_seat_that_is_due(people, name):
    hands = [""] * len(people) + ["2C", "3C"]
    record = position(*hands)
    record["position"]["lead"] = len(people)
    old = match_of(record, *map(Seat, people), BOT, BOT)
    new = continued(old, old.game.copy(), "Bo")
    assert (new.people, new.seats[new.due]) == ([len(people)], Seat(name))


def test_a_game_from_a_link_goes_on_under_the_player_s_own_name():
    old = Match(finished_game(), Series.fresh((Seat("Al"), BOT, BOT, BOT)), origin=Received())
    assert continued(old, old.game.rewound(5), "Bo").seats == (Seat("Bo"), BOT, BOT, BOT)
