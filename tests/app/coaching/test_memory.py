import pytest

import mas
from mas.app.coaching.memory import memory_at_table
from mas.app.play.match import Match
from mas.app.play.series import Series
from mas.app.play.staging import scene_of
from mas.app.seats import Seat


def match_of(players, seed, **options):
    game = mas.Game.new("mas", players, seed=seed, options=options)
    return Match(game, Series.fresh((Seat(),) * players))


def play(match):
    bot = mas.make_bot("beginner")
    while match.due is not None:
        yield
        match.play(match.forced_move() or _choice(match, bot))


def _choice(match, bot):
    options = match.options()
    return options[0] if len(options) == 1 else bot.choose(match.game.view(match.due))


@pytest.mark.parametrize(("players", "options"), [(2, {"reserve": 10}), (3, {"ending": "stop"})])
def test_it_is_right_and_tells_no_secret(players, options):
    match = match_of(players, 1, **options)
    for _ in play(match):
        game = match.game
        hands = [sum(game.view(seat).hand) for seat in range(players)]
        for viewer in (None, *range(players)):
            memory = memory_at_table(match, viewer)
            allowed = game.shown | (0 if viewer is None else hands[viewer])
            for seat, hand in enumerate(hands):
                assert memory.hands[seat] & ~hand == 0
                assert memory.hands[seat].bit_count() + memory.unknown[seat] == hand.bit_count()
            secrets = sum(memory.hands) & ~allowed
            hidden = (1 << 52) - 1 & ~allowed
            assert not secrets or (secrets == hidden and any(hidden & ~hand == 0 for hand in hands))
            assert memory.unseen | secrets == hidden


def test_it_does_not_run_ahead_of_a_turn_that_waits_for_done():
    match, early = match_of(3, 2), 0
    for _ in play(match):
        piles = memory_at_table(match, None).piles
        assert piles == scene_of(match, None).piles
        early += piles != match.game.view(0).piles
    assert early
