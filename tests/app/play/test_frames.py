"""A seat's frames hold only what it may know, and survive a trip through JSON."""

import asyncio
import json
import random
from contextlib import suppress

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import mas
from mas.app.play import commands, wire
from mas.app.play.agents import Person
from mas.app.play.controller import Autosave, Controller
from mas.app.play.frames import Frame
from mas.engine.moves import DONE
from tests.app.play.sittings import Table, in_event_loop, settle
from tests.app.storage.saved_games import finish
from tests.games import match_of, random_deal, some_move


async def frames_of(record, moves):
    """Each seat's frames, with a table for each, as the moves are made."""
    match = match_of(record | {"moves": []})
    controller = Controller(match, [Person(None)] * len(match.seats), Autosave())
    tables = [Table(controller, [seat]) for seat in match.people]
    await controller.open()
    running = asyncio.ensure_future(controller.run())
    for move in moves:
        while True:
            table, lingers = tables[match.due], match.lingering is not None
            table.send(commands.Play(table.frame.step, DONE if lingers else int(move)))
            await settle(4)
            if not lingers:
                break
    running.cancel()
    return [table.frames for table in tables]


def played(seed, length):
    game, chance = random_deal(seed), random.Random(seed)
    while game.turn is not None and len(game.moves) < length:
        game.play(some_move(game, chance))
    return game


def reshuffled(game, seat, chance):
    """The same game as far as the seat can tell, with cards that it hasn't seen exchanged."""
    record, view = game.to_record(), game.view(seat)
    deck = record["deck"].split()
    hidden = [at for at, card in enumerate(deck) if mas.Move.parse(card) & view.unseen]
    for _ in range(30 if len(hidden) > 1 else 0):
        other, (a, b) = list(deck), chance.sample(hidden, 2)
        other[a], other[b] = other[b], other[a]
        with suppress(mas.InvalidRecord):  # the exchange may change what had to be played
            if mas.Game.from_record(record | {"deck": " ".join(other)}).view(seat) == view:
                deck = other
    return record | {"deck": " ".join(deck)}


@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.integers(0, 10_000), st.integers(0, 45))
def test_changing_hidden_cards_never_changes_a_seat_s_frames(seed, length):
    game = played(seed, length)
    seat = seed % game.players
    other = reshuffled(game, seat, random.Random(seed))
    assume(other != game.to_record())
    ours, theirs = [finish(frames_of(each, game.moves)) for each in (game.to_record(), other)]
    assert len(ours[seat]) > len(game.moves)
    assert ours[seat] == theirs[seat]


@pytest.mark.parametrize("seed", range(4))
@in_event_loop
async def test_frames_survive_a_trip_through_json(seed):
    game = played(seed, 400)
    for frame in (await frames_of(game.to_record(), game.moves))[0]:
        assert wire.from_plain(Frame, json.loads(json.dumps(wire.to_plain(frame)))) == frame
