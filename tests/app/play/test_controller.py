"""Commands can come at any moment. Nothing is shown before it is stored, and nothing twice."""

import json
import random

import pytest

import mas
from mas.app.play import commands
from mas.app.play.frames import Advice, Choice, Cover
from mas.app.seats import Seat
from tests.app.play.sittings import Sitting, in_event_loop, settle
from tests.app.storage.stores import MemoryStore
from tests.games import mask, match_of, position, stacked

ANNA, BO, BOT = Seat("Anna"), Seat("Bo"), Seat(level="casual")
ENDING = position("5S 9D 2C KH", "6S 3C JD 4H")


def sit(record=ENDING, seats=(ANNA, BOT), open_hands=False, **more):
    return Sitting(match_of(record, *seats, seed=1, open_hands=open_hands), **more).open()


@in_event_loop
async def test_a_bot_moves_once_the_table_has_shown_the_move_before():
    table = await sit()
    await table.play("5S")
    for _ in range(5):
        await table.clock.tick()
    assert (table.frame.prompt, table.moves) == ("watch", ["5S"])
    await table.do(commands.Shown(table.frame.step - 1))
    assert table.moves == ["5S"]
    await table.do(commands.Shown(table.frame.step))
    assert len(table.moves) == 2


@in_event_loop
async def test_a_move_that_is_repeated_late_or_illegal_does_nothing():
    table = await sit(seats=(ANNA, BO), open_hands=True)
    step = table.frame.step
    for card in ("6S", "5S", "5S", "2C"):
        table.send(commands.Play(step, mask(card)))
    await settle()
    await table.do(commands.Play(step, mask("6S")))
    assert table.moves == ["5S"]


@pytest.mark.parametrize("steps", range(0, 30, 2))
@in_event_loop
async def test_undo_while_a_bot_thinks_returns_to_the_choice_whenever_it_comes(steps):
    table = await sit()
    await table.play("5S")
    table.send(commands.Shown(table.frame.step))
    await table.clock.tick(steps)
    await table.do(commands.Undo())
    for _ in range(3):
        await table.clock.tick()
    assert table.moves == await table.stored_moves() == []
    assert isinstance(table.frame.prompt, Choice) and table.frame.notice == "undone"
    assert table.match.assisted


@pytest.mark.parametrize("steps", range(0, 30, 2))
@pytest.mark.parametrize("killed", [False, True])
@in_event_loop
async def test_leaving_at_any_moment_loses_no_move_that_was_shown(steps, killed):
    table = await sit()
    table.send(commands.Play(table.frame.step, mask("5S")))
    await settle(steps)
    table.running.cancel() if killed else table.controller.leave()
    await table.clock.tick()
    shown = len(table.frames)
    await table.do(commands.Shown(table.frame.step))
    await table.do(commands.Undo())
    assert table.running.done() and len(table.frames) == shown
    if table.frame.scene.table or not killed:
        assert await table.stored_moves() == ["5S"]


@in_event_loop
async def test_every_frame_shows_what_is_already_stored():
    store, seen = MemoryStore(), []

    def check(frame):
        (text,) = (store.table("games") | store.table("finished")).values()
        game = mas.Game.from_record(json.loads(text)["record"])
        seen.append(frame.scene.hand_sizes == game.view(0).hand_sizes)

    table, chance = await sit(store=store, on_frame=check), random.Random(1)
    while table.frame.prompt != "over":
        await table.do(commands.Play(table.frame.step, chance.choice(table.frame.prompt.options)))
        await table.watch()
    assert len(seen) > 4 and all(seen)


@in_event_loop
async def test_an_outdated_tab_overwrites_neither_a_move_nor_a_result():
    first = await sit(seats=(ANNA, BO), open_hands=True)
    second = await first.other_tab()
    await first.play("5S")
    await second.play("2C")
    assert (second.frame.notice, second.moves) == ("other_tab", ["5S"])
    await first.do(commands.GiveUp(0))
    results = first.store.table("results")
    await second.do(commands.GiveUp(1))
    assert (second.frame.prompt, second.match.loser) == ("over", 0)
    assert first.store.table("results") == results


@in_event_loop
async def test_help_that_an_outdated_tab_was_given_still_marks_the_game():
    first = await sit(seats=(ANNA, BO), open_hands=True)
    second = await first.other_tab()
    await first.play("5S")
    second.controller.mark_assisted()
    await settle()
    assert (second.moves, second.frame.notice) == (["5S"], "other_tab")
    assert (await first.other_tab()).match.assisted


@in_event_loop
async def test_a_failing_store_is_reported_once_and_caught_up_with():
    table = await sit(seats=(ANNA, BO), open_hands=True)
    table.store.full = True
    await table.play("5S")
    await table.play("6S")
    assert [frame.notice for frame in table.frames].count("unsaved") == 1
    assert await table.stored_moves() == []
    table.store.full = False
    await table.play("3C")
    assert await table.stored_moves() == ["5S", "6S", "3C"]


@in_event_loop
async def test_the_cover_hides_each_hand_until_it_is_lifted():
    table = await sit(seats=(ANNA, BO))
    assert (table.frame.prompt, table.frame.scene.hand) == (Cover(0, ()), 0)
    await table.play("5S")
    assert table.moves == []
    step = table.frame.step
    await table.reveal()
    assert table.frame.scene.hand == mask("5S 9D 2C KH")
    await table.play("5S")
    await table.do(commands.Reveal(step))
    assert (table.frame.prompt.seat, table.frame.scene.hand) == (1, 0)
    assert not any(frame.scene.hand & mask("6S") for frame in table.frames)
    await table.reveal()
    await table.do(commands.Hide())
    assert (table.frame.prompt.seat, table.frame.scene.hand) == (1, 0)


@in_event_loop
async def test_a_move_that_is_taken_back_between_people_brings_the_cover_back():
    table = await sit(seats=(ANNA, BO))
    await table.reveal()
    await table.play("5S")
    await table.reveal()
    await table.do(commands.Undo())
    assert (table.frame.prompt.seat, table.frame.scene.hand, table.moves) == (0, 0, [])
    assert not table.match.assisted


@in_event_loop
async def test_a_hint_marks_the_game_before_it_is_shown():
    table = await sit(position("AS 2C", "3C 4D"))
    await table.do(commands.Hint(table.frame.step))
    await table.await_note()
    assert isinstance(table.frame.note, Advice) and table.frame.note.move == mask("AS")
    assert (await table.other_tab()).match.assisted


@pytest.mark.parametrize("interruption", ["hide", "play"])
@in_event_loop
async def test_a_hint_is_dropped_with_the_hand_that_it_was_for(interruption):
    table = await sit(seats=(ANNA, BO))
    await table.reveal()
    await table.do(commands.Hint(table.frame.step))
    await (table.do(commands.Hide()) if interruption == "hide" else table.play("5S"))
    for _ in range(20):
        await table.clock.tick()
    assert not any(frame.note for frame in table.frames) and not table.match.assisted


@in_event_loop
async def test_only_a_person_at_the_table_can_give_up():
    table = await sit(stacked("9C").to_record())
    await table.do(commands.GiveUp(1))
    assert not table.match.over
    await table.do(commands.GiveUp(0))
    assert (table.frame.prompt, table.frame.cue, table.match.loser) == ("over", "cut", 0)


@in_event_loop
async def test_the_rest_is_skipped_only_when_bots_alone_are_left():
    table = await sit(position("5S", "6S 2C 9D", "7S 3C 4D"), (ANNA, BOT, BOT))
    await table.do(commands.Finish())
    assert table.moves == []
    await table.play("5S")
    shown = len(table.frames)
    await table.do(commands.Finish())
    await table.watch()
    assert (len(table.frames), table.frame.prompt) == (shown + 1, "over")
    assert await table.stored_moves() == table.moves and table.match.loser in (1, 2)
