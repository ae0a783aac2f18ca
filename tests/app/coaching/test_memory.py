import pytest

import mas
from mas.app.coaching.memory import Memory
from mas.app.play.match import Match
from mas.app.play.scene import unfold
from mas.app.play.series import Series
from mas.app.play.staging import scene_in, scene_of
from mas.app.seats import Seat
from mas.engine.state import cards_on
from tests.games import each_position


def match_of(players, seed, **options):
    game = mas.Game.new("mas", players, seed=seed, options=options)
    return Match(game, Series.fresh((Seat(),) * players), open_hands=True)


def memory_at_table(match, viewer):
    return Memory.at(scene_of(match, viewer), match.game.view(0))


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
            if viewer is not None:
                assert memory == Memory.of(game.view(viewer))


@pytest.mark.parametrize("seed", range(6))
def test_it_does_not_run_ahead_of_what_the_table_shows(seed):
    before = None
    for game in each_position(seed):
        scene, view = scene_in(game, 0), game.view(0)
        if before:
            earlier, seen, known = before
            events = game.history[seen:]
            assert Memory.at(earlier, view) == known
            for _event, shown in unfold(earlier, events, scene.hand):
                memory = Memory.at(shown, view)
                assert min(memory.unknown) >= 0
                assert memory.discards.bit_count() == shown.discard_count
                assert not sum(memory.hands) & (sum(shown.piles) | cards_on(shown.table))
        before = scene, len(game.history), Memory.of(view)


def test_open_hands_are_known():
    match = match_of(3, 2)
    hand = sum(match.game.view(1).hand)
    memory = Memory.at(scene_of(match, 0), match.game.view(0), [(1, hand)])
    assert (memory.hands[1], memory.unknown, memory.unseen & hand) == (hand, (0, 0, 3), 0)
