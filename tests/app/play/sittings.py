"""A controller with tables and a clock that the test moves, in place of a browser."""

import asyncio
import functools

import mas
from mas.app.coaching.hints import Coached
from mas.app.play import commands
from mas.app.play.agents import Bot
from mas.app.play.controller import Controller
from mas.app.play.frames import Choice, Cover
from mas.app.storage.autosave import GameAutosave
from mas.app.storage.saves import Saves
from tests.app.storage.saved_games import finish
from tests.app.storage.stores import MemoryStore

_STEPS_TO_SETTLE = 60  # of the event loop; storing a move takes about twenty


def in_event_loop(test):
    """Lets a test be `async`."""

    @functools.wraps(test)
    def run(*arguments, **named):
        finish(test(*arguments, **named))

    return run


async def settle(steps=_STEPS_TO_SETTLE):
    for _ in range(steps):
        await asyncio.sleep(0)


class Clock:
    """Thinking goes on only when the test lets a frame be painted."""

    def __init__(self):
        self._frame = asyncio.Event()

    async def breathe(self):
        await self._frame.wait()

    async def tick(self, steps=_STEPS_TO_SETTLE):
        frame, self._frame = self._frame, asyncio.Event()
        frame.set()
        await settle(steps)


class Table:
    """Keeps the frames that it is sent."""

    def __init__(self, controller, seats, on_frame=lambda frame: None):
        self.frames = []

        def receive(frame):
            on_frame(frame)
            self.frames.append(frame)

        self.send = controller.connect(seats, receive)

    @property
    def frame(self):
        return self.frames[-1]

    async def do(self, command):
        self.send(command)
        await settle()

    async def play(self, move):
        await self.do(commands.Play(self.frame.step, int(mas.Move.parse(move))))

    async def reveal(self):
        await self.do(commands.Reveal(self.frame.step))


class Sitting(Table):
    """A game at one table, stored as the app stores it."""

    def __init__(self, match, store=None, *, plays_forced=False, on_frame=lambda frame: None):
        self.store, self.clock = store or MemoryStore(), Clock()
        self.saves = Saves(self.store)
        person, bot = Coached(self.clock.breathe, lambda: plays_forced), Bot(self.clock.breathe)
        agents = [person if seat.is_person else bot for seat in match.seats]
        self.controller = Controller(match, agents, GameAutosave(self.saves))
        super().__init__(self.controller, match.people, on_frame)

    async def open(self):
        await self.controller.open()
        self.running = asyncio.ensure_future(self.controller.run())
        await settle()
        return self

    async def other_tab(self):
        return await Sitting(await Saves(self.store).load(self.match.id), self.store).open()

    @property
    def match(self):
        return self.controller.match

    @property
    def moves(self):
        return self.match.game.to_record()["moves"]

    async def stored_moves(self):
        return (await Saves(self.store).load(self.match.id)).game.to_record()["moves"]

    async def watch(self):
        """Let the others play until a person is wanted."""
        while not isinstance(self.frame.prompt, Choice | Cover) and self.frame.prompt != "over":
            assert not self.running.done(), self.running.result()
            self.send(commands.Shown(self.frame.step))
            await self.clock.tick()

    async def await_note(self):
        while not self.frame.note:
            assert not self.running.done(), self.running.result()
            await self.clock.tick()
