import itertools
from datetime import date

import pytest

from mas.app import slices
from mas.app.play import agents
from mas.app.play.origin import Daily, Own, Score, Shared
from mas.app.seats import Seat
from mas.bots.base import Bot
from tests.games import match_of, position, stacked

BOT = Seat(level="casual")


async def breathe():
    pass


def run(work):
    """No event loop is needed, since nothing here really waits."""
    with pytest.raises(StopIteration) as end:
        work.send(None)
    return end.value.value


class Ponderer(Bot):
    """Finds its last move only after a hundred thoughts."""

    def think(self, view):
        yield from [view.legal_moves[0]] * 100
        yield view.legal_moves[-1]


@pytest.mark.parametrize(
    ("origin", "move"),
    [(Own(), "2C"), (Daily(date(2027, 1, 2)), "9S"), (Shared(1, Score(1, False), ""), "9S")],
)
def test_the_clock_cuts_a_slow_search_short_except_in_deals_that_others_play(
    origin, move, monkeypatch
):
    ticks = itertools.count(step=0.1)
    monkeypatch.setattr(slices.time, "monotonic", lambda: next(ticks))
    monkeypatch.setattr(agents, "make_bot", lambda _level, _seed: Ponderer())
    match = match_of(position("2C 9S", "3C"), BOT, Seat(), origin=origin)
    assert [str(each) for each in run(agents.Bot(breathe).choose(match))] == [move]


def test_a_bots_turn_includes_its_choice_about_adding():
    match = match_of(stacked("9C 2H 8D 3H 4S 5H 9H 9S KD"), BOT, Seat())
    first, second = map(str, run(agents.Bot(breathe).choose(match)))
    assert (first, match.game.moves) == ("9C", ())
    assert second in ("9S", "done")


def test_bots_left_alone_in_a_loop_finish_the_game():
    match = match_of(position("AC 2S", "3S", "AD 4S"), BOT, BOT, BOT, seed=1)
    for move in slices.finish(agents.play_out(match)).moves[len(match.game.moves) :]:
        match.play(move)
    assert match.loser is not None
