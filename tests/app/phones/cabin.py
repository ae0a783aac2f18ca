"""A host and guests without a browser, on a network that delays, repeats and cuts."""

import asyncio
import json
import random
from dataclasses import replace
from unittest.mock import patch

import mas
from mas.app.phones.device import Device
from mas.app.phones.guest import Guest
from mas.app.phones.host import Host
from mas.app.phones.link import HOST, TICK_SECONDS
from mas.app.phones.messages import Hello
from mas.app.phones.party import key_for, party_for, party_of
from mas.app.play import commands
from mas.app.play.frames import Choice, Cover, Frame
from mas.app.play.match import Match
from mas.app.play.scene import Scene, unfold
from mas.app.seats import Seat
from mas.app.settings import Settings
from mas.app.storage.saves import Saves
from mas.bots.simple import simple_move
from mas.engine.cards import DECK
from tests.app.storage.stores import MemoryStore

_STEP_SECONDS = 0.25
_LARGE = 123_456_789_000  # a seed like this is in no message by chance
_TURNS_A_STEP = 12  # of the event loop


class End:
    """One end of a channel. Its `sent` keeps every text."""

    def __init__(self, cabin, on_send=lambda text: None):
        self.cabin, self.on_send = cabin, on_send
        self.sent, self.cut_until, self.is_closed = [], 0, False

    def send(self, text):
        cabin, chance = self.cabin, self.cabin.chance
        self.on_send(text)
        self.sent.append(text)
        if cabin.now >= self.cut_until:
            for _copy in range(1 + (chance.random() < cabin.trouble)):
                delay = chance.expovariate(1) if chance.random() < cabin.trouble else 0
                cabin.under_way.append((cabin.now + delay, self.other, text))

    def close(self):
        self.is_closed = True


class Phone:
    """A device with its storage, and a table that shows frames and answers them."""

    def __init__(self, cabin, name):
        self.cabin, self.name, self.store = cabin, name, MemoryStore()
        self.settings, self.tasks, self.frames = Settings(), set(), []
        self.restart()

    def restart(self):
        """Kill the tab. Only what is stored is left."""
        for task in self.tasks:
            task.cancel()
        self.session = self.feed = self.unanswered = None
        self.saves = Saves(self.store)
        self.device = Device(
            self.saves,
            lambda: self.settings,
            lambda: self.cabin.now,
            lambda: asyncio.sleep(0),
            self._run,
            self._changed,
        )

    @property
    def frame(self):
        return self.frames[-1]

    def answer(self):
        frame, self.unanswered, chance = self.unanswered, None, self.cabin.chance
        if frame.prompt == "watch":
            self.feed.send(commands.Shown(frame.step))
        elif isinstance(frame.prompt, Cover):
            self.feed.send(commands.Reveal(frame.step))
        elif isinstance(frame.prompt, Choice):
            options, trump = list(frame.prompt.options), frame.scene.trump
            at_random = trump is None or chance.random() < 0.1
            move = chance.choice(options) if at_random else simple_move(options, trump)
            for _tap in range(1 + (chance.random() < self.cabin.trouble)):
                self.feed.send(commands.Play(frame.step, move))

    def _run(self, work):
        def ended(task):
            self.tasks.discard(task)
            if not task.cancelled() and task.exception():
                self.cabin.errors.append(task.exception())

        task = asyncio.ensure_future(work)
        self.tasks.add(task)
        task.add_done_callback(ended)
        return task

    def _changed(self):
        feed = self.session and self.session.feed
        if feed and feed is not self.feed:
            self.feed, self.frames = feed, []
            feed.attach(self._receive)

    def _receive(self, frame):
        if self.frames and frame.cue == "events":  # they must lead from the scene before
            scenes = [scene for _, scene in unfold(self.frame.scene, frame.events, 0)]
            assert [self.frame.scene, *scenes][-1].hand_sizes == frame.scene.hand_sizes
        self.frames.append(frame)
        self.unanswered = frame
        self.feed.presented(frame)


class Cabin:
    def __init__(self, seed=0, trouble=0.0):
        self.chance, self.trouble = random.Random(seed), trouble
        self.now, self._ticked = 0.0, 0.0
        self.under_way, self.errors = [], []
        self.owner, self.guests = Phone(self, "Anna"), []
        self.checked = 0  # messages
        self.is_closing = False

    @property
    def host(self):
        return self.owner.session

    @property
    def match(self):
        return self.host.game.match

    async def open(self, *names):
        party = await party_for(self.owner.saves, Seat(self.owner.name))
        self.owner.session = Host(self.owner.device, party)
        for name in names:
            await self.join(Phone(self, name))
        return self

    async def restart_host(self):
        for guest in self.guests:
            guest.up.other.is_closed = True
        self.owner.restart()
        await self.wait(_STEP_SECONDS)
        saves = self.owner.saves
        if game := await saves.open_game_id():
            match = await saves.load(game)
            self.owner.session = Host(self.owner.device, await party_of(saves, match))
            await self.host.play(match)
        else:
            await self.open()

    async def join(self, phone):
        """The two scans."""
        if phone in self.guests:
            phone.up.is_closed = True
        else:
            self.guests.append(phone)
        key = await key_for(phone.saves, self.host.party.table)
        phone.up, phone.down = End(self), End(self, lambda text: self._check(text, key))
        phone.up.other, phone.down.other = phone.down, phone.up
        self.host.accept(phone.down)
        phone.session = Guest(phone.device, phone.up, Hello(key, Seat(phone.name)))
        await self.wait(2 * _STEP_SECONDS)
        return phone

    def cut(self, phone, seconds):
        phone.up.cut_until = phone.down.cut_until = self.now + seconds

    def kill(self, phone):
        phone.up.is_closed = True
        phone.restart()

    def place_of(self, phone):
        return next(place for place in self.host.party.places if place.seat.name == phone.name)

    async def wait(self, seconds, *, playing=False):
        for _step in range(round(seconds / _STEP_SECONDS)):
            self.now += _STEP_SECONDS
            phones = [phone for phone in (self.owner, *self.guests) if phone.session]
            if self.now - self._ticked >= TICK_SECONDS:
                self._ticked = self.now
                for phone in phones:
                    phone.session.tick()
            for phone in phones:
                if playing and phone.unanswered:
                    phone.answer()
            self._deliver()
            for _turn in range(_TURNS_A_STEP):
                await asyncio.sleep(0)
            self._deliver()
            assert not self.errors, self.errors

    async def deal(self, game=None, seed=0):
        """As the host's button does, but with these cards."""
        deal, game = Match.deal, game or mas.Game.new("mas", len(self.host.party.places), seed=1)

        def stacked(*arguments):
            match = deal(*arguments)
            assert (match.game.rules, match.game.players) == (game.rules, game.players)
            return replace(match, game=game, seed=_LARGE + seed)

        with patch.object(Match, "deal", stacked):
            await self.host.deal()
        await self.wait(1)

    async def play(self, moves=None):
        """So many more moves, or to the end."""
        goal = float("inf") if moves is None else len(self.match.game.moves) + moves
        deadline = self.now + 3000
        while not self.match.over and len(self.match.game.moves) < goal:
            assert self.now < deadline, "The game is stuck"
            await self.wait(_STEP_SECONDS, playing=True)
        await self.wait(1)

    def _deliver(self):
        packets, self.under_way = self.under_way, []
        for packet in packets:
            due, end, text = packet
            if due > self.now:
                self.under_way.append(packet)
            elif not end.is_closed:
                end.on_text(text)

    def _check(self, text, key):
        """Every message to a guest is held against what the engine says that their seat knows."""
        self.checked += 1
        ((kind, fields),) = json.loads(text)["message"].items()
        if kind == "Ended":
            game = json.loads(fields[0])["id"]
            assert game in self.owner.store.table("finished")
            is_on = self.host.is_playing and self.match.id == game
            assert not is_on or (self.is_closing and self.match.decided)
            return
        assert kind in ("Beat", "Roster", "Update", "Scored", "Goodbye")
        assert kind != "Scored" or self.match.over
        assert "deck" not in text and (kind == "Beat" or len(text) % HOST.block == 0)
        if kind == "Update" and not self.match.over:
            game, places = self.match.game, self.host.game.places
            (seat,) = (seat for seat, place in enumerate(places) if place.key == key)
            known = game.shown if places[seat].stand_in else ~game.view(seat).unseen
            assert not cards_named(fields[1]) & DECK & ~known
            assert str(self.match.seed) not in text
            table = "finished" if self.match.decided else "games"
            stored = json.loads(self.owner.store.rows[table, self.match.id])
            assert len(stored["record"]["moves"]) >= len(game.moves)


def cards_named(frame):
    """The hand, the options, and every number that is too large to be a count or a step."""
    fields = dict(zip(Frame._fields, frame["Frame"], strict=True))
    cards = fields["scene"]["Scene"][Scene._fields.index("hand")]
    for number in _numbers(fields["prompt"]):
        cards |= number
    for number in _numbers([value for name, value in fields.items() if name != "step"]):
        cards |= number if number > 52 else 0
    return cards


def _numbers(data):
    waiting = [data]
    while waiting:
        each = waiting.pop()
        if type(each) is int:
            yield each
        elif isinstance(each, list | dict):
            waiting += each.values() if isinstance(each, dict) else each
