"""Games and devices for tests of saving."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import mas
from mas.app.seats import Seat
from mas.app.storage import backup
from mas.app.storage.saves import Saves
from tests.app.storage.stores import MemoryStore
from tests.games import match_of

FORMAT_1 = Path(__file__).parents[2] / "format_1"
SEATS = (Seat("Åsa"), Seat(level="casual"), Seat(level="master"))


def finish(coroutine):
    """On a thread of its own: Playwright keeps an event loop running on this one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


def dealt(seed=1, moves=0):
    match = match_of(mas.Game.new("mas", 3, seed=seed), *SEATS, id=f"game{seed}")
    return played_on(match, moves)


def played_on(match, moves=10_000):
    bot = mas.make_bot("simple")
    for _ in range(moves):
        if not match.over:
            match.play(bot.choose(match.game.view(match.due)))
    return match


def played_otherwise(match):
    """At the next choice, make a move that `played_on` would not have made."""
    while len(match.options()) == 1:
        played_on(match, 1)
    usual = mas.make_bot("simple").choose(match.game.view(match.due))
    match.play(next(move for move in match.options() if move != usual))
    return match


class Device:
    """A tab on a store, with the methods of `Saves` as plain calls."""

    def __init__(self, store=None):
        self.store = store or MemoryStore()
        self.saves = Saves(self.store)

    def __getattr__(self, name):
        return lambda *arguments: finish(getattr(self.saves, name)(*arguments))

    def series(self, seats=SEATS):
        return finish(self.saves.series(seats))

    def backup(self):
        return finish(backup.export(self.saves)).text.encode()

    def plan(self, content):
        async def progress(share):
            assert 0 < share <= 1

        return finish(backup.plan(self.saves, backup.read_file(content), progress))

    def restore(self, content):
        merge = self.plan(content)
        self.commit_whole(merge.changes, merge.expected)
        return merge

    def put_back(self, key):
        finish(backup.put_back(self.saves, key))

    def results(self):
        return [json.loads(text) for text in self.store.table("results").values()]

    def aside(self):
        return sorted(self.store.table("damaged").values())


def device_with(*matches):
    device = Device()
    for match in matches:
        device.save(match)
    return device
