from statistics import mean

import mas
from mas.app.play.narration import moment
from mas.app.play.pace import PACES
from mas.app.seats import cast
from mas.app.settings import Settings
from mas.engine import events as ev


def planned_seconds_a_move(pace, seed):
    """Of the first 60 moves of a default game, which are the slowest. A person answers at once."""
    game, bot = mas.Game.new("mas", 3, seed=seed), mas.make_bot("simple")
    players, seconds = cast(Settings().seats), 0
    while len(game.moves) < 60 and game.turn is not None:
        seconds += pace.thinking * (game.turn != 0)
        for event in game.play(bot.choose(game.view(game.turn))):
            special = moment(event, players, own=[0])
            seconds += pace.before(event, special and special.name) + pace.after(event, cards=3)
    return seconds / len(game.moves)


def test_the_normal_pace_plans_well_under_its_limit_of_eight_tenths_a_move():
    slow, normal, fast = (
        mean(planned_seconds_a_move(pace, seed) for seed in range(10)) for pace in PACES.values()
    )
    assert fast < normal < 0.7 < 1.2 < slow


def test_a_finished_trick_stays_for_most_of_a_second_and_a_draw_is_not_waited_for():
    pace = PACES["normal"]
    assert pace.before(ev.Took(0, 7), None) + pace.after(ev.Played(0, 1), 1) > 0.8
    assert pace.after(ev.Drew(0, 1), 1) == 0 < PACES["slow"].after(ev.Drew(0, 1), 1)
