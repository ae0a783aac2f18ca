from datetime import date, timedelta

import mas
from mas.app.coaching import retry
from mas.app.slices import finish
from mas.app.storage import progress
from mas.app.storage.saves import Saves
from tests.app.play.sittings import in_event_loop
from tests.app.storage.stores import MemoryStore
from tests.games import mask, match_of, position

MONDAY = date(2027, 1, 4)


@in_event_loop
async def test_a_mistake_comes_back_three_days_after_its_first_review_until_it_is_mended():
    saves = Saves(MemoryStore())
    await retry.note_made(saves, "game", [7, 12], MONDAY)
    await retry.note_made(saves, "game", [7], MONDAY + timedelta(2))
    await progress.add(saves, "mistakes", "nonsense", "2020-01-01/x/game")
    assert await retry.due(saves, MONDAY + timedelta(2)) == []
    assert set(await retry.due(saves, MONDAY + timedelta(3))) == {("game", 7), ("game", 12)}
    await retry.note_mended(saves, "game", 12)
    assert await retry.due(saves, MONDAY + timedelta(30)) == [("game", 7)]


def test_any_move_that_is_good_enough_passes_and_the_game_is_left_alone():
    played = match_of(position("AS KD 2C", "3C 4D", moves=["2C"]))

    def verdict_on(move):
        again = retry.before_move(played, 0)
        again.play(mas.Move.parse(move))
        return finish(retry.verdict(again, 0))

    assert verdict_on("AS") is None and verdict_on("KD") is None
    assert verdict_on("2C").better in (mask("AS"), mask("KD"))
    assert played.game.to_record()["moves"] == ["2C"]
