"""A result is stored the moment it is decided."""

import asyncio
import json
from datetime import date
from unittest.mock import Mock

import pytest

from mas.app.play import commands
from mas.app.play.origin import Daily
from mas.app.puzzles.agents import puzzle_controller
from mas.app.puzzles.collection import PLAYER, PROGRESS, puzzles
from mas.app.puzzles.referee import Referee, open_state
from mas.app.seats import Seat
from mas.app.sharing import daily
from mas.app.slices import finish
from mas.app.statistics.results import read_results
from mas.app.storage import autosave, progress, saves
from mas.app.storage.saves import Saves
from mas.engine.moves import Move
from tests.app.play.sittings import Sitting, Table, in_event_loop, settle
from tests.app.storage.stores import MemoryStore
from tests.games import match_of, position

SEATS = (Seat("Anna"), *[Seat(level="master")] * 3)
LAST_CARD = position("5S", "6S 2C 9D KD", "7S 3C 4D AH", "8S QC 2D 3H")
DAY = date(2027, 1, 2)


def result_in(table):
    (result,) = read_results(table.store.table("results")).readable
    return result


@in_event_loop
async def test_going_out_is_safe_at_that_time_and_for_good(monkeypatch):
    match = match_of(LAST_CARD, *SEATS, origin=Daily(DAY), id=daily.key(DAY) + "a")
    table = await Sitting(match).open()
    await table.play("5S")
    first = daily.first_results(table.store.table("results"))[DAY]
    assert first.outcome.loser != 0 and table.store.table("games") == {}
    monkeypatch.setattr(saves, "now", lambda: first.time + 10**9)
    table.controller.mark_assisted()
    await table.do(commands.Undo())
    await table.watch()
    last = result_in(table)
    assert (last.time, last.outcome.assisted, table.moves[0]) == (first.time, False, "5S")
    assert await table.stored_moves() == table.moves


@in_event_loop
async def test_the_tally_counts_the_game_once_however_the_bots_end_it():
    changed_minds = 0
    for seed in range(6):
        hands = LAST_CARD["position"]["hands"]
        record = position("5S", *hands[1:], trump="CDHS"[seed % 4])
        table = await Sitting(match_of(record, *SEATS, seed=seed)).open()
        await table.play("5S")
        guessed = result_in(table).outcome.loser
        assert sum((await table.saves.series(SEATS)).tally) == 1
        await table.watch()
        loser = table.match.loser
        changed_minds += loser != guessed
        assert await table.saves.series(SEATS) == table.match.series.after(loser)
        assert sum(table.match.series.tally) == 0
    assert changed_minds


@in_event_loop
async def test_the_ending_is_played_anew_only_when_the_bots_leave_it(monkeypatch):
    monkeypatch.setattr(autosave, "play_out", guessing := Mock(wraps=autosave.play_out))
    monkeypatch.setattr(saves, "read_match", None)
    store, match = MemoryStore(), match_of(LAST_CARD | {"moves": ["5S"]}, *SEATS)
    keeper, departures = autosave.GameAutosave(Saves(store)), 0
    while not match.over:
        await keeper.store(match)
        made = match.game.to_record()["moves"]
        filed = json.loads(store.rows["finished", match.id])["record"]["moves"]
        assert (filed[: len(made)], guessing.call_count) == (made, 1 + departures)
        others = [move for move in match.options() if str(move) != filed[len(made)]]
        departs = len(made) == 3
        match.play(others[0] if departs else Move.parse(filed[len(made)]))
        departures += departs
    assert departures == 1 and len(match.game.moves) > 6


@in_event_loop
async def test_a_game_that_the_first_release_left_to_the_bots_is_filed_when_it_is_opened():
    store, match = MemoryStore(), match_of(LAST_CARD | {"moves": ["5S"]}, *SEATS)
    await Saves(store).save(match)
    assert result_in(await Sitting(match, store).open()).outcome.loser != 0


@pytest.mark.parametrize("undoes", [False, True])
@in_event_loop
async def test_a_puzzle_is_solved_as_its_last_card_is_played(undoes):
    stored, puzzle = Saves(MemoryStore()), puzzles()[0]
    controller = puzzle_controller(puzzle, stored, lambda: asyncio.sleep(0), lambda: False)
    table, match = Table(controller, [PLAYER]), controller.match
    await controller.open()
    running = asyncio.ensure_future(controller.run())
    while not match.over:
        state, step = open_state(match.game), table.frame.step
        best = finish(Referee(state).best_move(state))
        await table.do(commands.Play(step, best) if match.due == PLAYER else commands.Shown(step))
        if undoes and not match.assisted:
            await table.do(commands.Undo())
    running.cancel()
    await settle()
    assert (puzzle.line in await progress.done(stored, PROGRESS)) != undoes
