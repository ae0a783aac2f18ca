"""Runs a game: asks each seat's agent in turn, stores every change, and then shows it."""

import asyncio
from collections.abc import Callable, Coroutine, Sequence
from typing import Any, Literal, NamedTuple

from mas.app.play.agents import Agent, play_out
from mas.app.play.commands import Command, Finish, GiveUp, Hide, Hint, Play, Reveal, Shown, Undo
from mas.app.play.frames import Advice, Choice, Cue, Frame, Note, Notice, Prompt
from mas.app.play.match import Match
from mas.app.play.phone import Phone
from mas.app.slices import result_of
from mas.engine.events import Event
from mas.engine.game import Game
from mas.engine.moves import Move


class Autosave:
    """Where a game is kept. This one keeps nothing."""

    failing = False

    async def store(self, match: Match) -> Match:
        """Returns the same match, or the stored one if another tab has taken it further."""
        return match

    async def resume(self, match: Match) -> None:
        """A game that is already stored is on the table again."""


class Thinking(NamedTuple):
    shown: asyncio.Event  # the move waits until a table has shown the one before


State = Choice | Thinking | Literal["storing", "finishing", "over", "left"]
Send = Callable[[Command], None]
Change = Callable[[], Coroutine[Any, Any, None]]


class Controller:
    """Only `run` changes the match, one change at a time, so commands can come at any moment."""

    def __init__(self, match: Match, agents: Sequence[Agent], autosave: Autosave) -> None:
        self.match = match
        self.state: State = "storing"
        self.step = 0
        self._agents, self._autosave = list(agents), autosave
        self._phones: dict[Send, Phone] = {}  # by where each sends its commands
        self._changes: asyncio.Queue[Change] = asyncio.Queue()
        self._work: dict[str, asyncio.Future[Any]] = {}  # by name; all of it for this step
        self._told_unsaved = False

    def connect(self, seats: Sequence[int], receive: Callable[[Frame], None]) -> Send:
        """Add a table for some people's seats, and return where it sends its commands."""

        def send(command: Command) -> None:
            if send in self._phones:
                self._handle(phone, command)

        phone = self._phones[send] = Phone(self.match, seats, receive, is_late=self.step > 0)
        self._show_again(phone)
        return send

    def disconnect(self, send: Send) -> None:
        """Take a table away. Its seats wait for another one."""
        del self._phones[send]

    def replace_agent(self, seat: int, agent: Agent) -> None:
        """Let another agent decide for a seat, from the move that is due."""

        async def replace() -> None:
            self._agents[seat] = agent
            if self.match.due == seat and isinstance(self.state, Choice | Thinking):
                self._stop_work()
                self._begin_step("events")

        self._changes.put_nowait(replace)

    async def open(self) -> None:
        """Store a new game, and send each table its first frame."""
        game = self.match.game
        if self.match.revision:
            await self._autosave.resume(self.match)
            self._begin_step("cut")
        elif game.moves or not game.view(0).stock_size:
            await self._commit("cut")
        else:
            await self._commit("deal", game.history)

    async def run(self) -> None:
        """Play until the players leave. Cancelling it loses nothing that has been shown."""
        try:
            while self.state != "left":
                await (await self._changes.get())()
        finally:
            self._stop_work()
            self.state = "left"

    def leave(self) -> None:
        """End `run`, once it has stored what has been asked for."""

        async def leave() -> None:
            self.state = "left"

        self._changes.put_nowait(leave)

    def mark_assisted(self) -> None:
        self._changes.put_nowait(self._mark_assisted)

    @property
    def viewer(self) -> int | None:
        """Whose hand is shown on this phone."""
        return next(iter(self._phones.values())).viewer

    def _handle(self, phone: Phone, command: Command) -> None:
        due = self.match.due
        match command, self.state:
            case Play(self.step, move), Choice(options, task) if phone.viewer == due:
                if move in ([task.move] if task else options):
                    self._in_step(lambda: self._play([Move(move)], chosen=True))
            case Reveal(self.step), Choice() if due in phone.seats:
                phone.viewer = due
                self._show_again(phone)
            case Shown(self.step), Thinking(shown):
                shown.set()
            case Hint(self.step), Choice() if phone.viewer == due and self.match.may_be_helped:
                self._start("hint", self._agent.advise(self.match), self._tell)
            case Hide(), _ if phone.covered:
                self._stop_work("hint")
                phone.viewer = None
                self._show_again(phone, cue="cut")
            case Undo(), _:
                self._changes.put_nowait(self._undo)
            case GiveUp(seat), _ if seat in phone.seats:
                self._changes.put_nowait(lambda: self._give_up(seat))
            case Finish(), _:
                self._changes.put_nowait(self._finish)

    async def _play(self, moves: Sequence[Move], *, chosen: bool = False) -> None:
        events = [event for move in moves for event in self.match.play(move, chosen=chosen)]
        if moves:
            await self._commit("events", events)
        else:
            self.state = "over"
            self._show_again(*self._phones.values())

    async def _undo(self) -> None:
        if self.match.can_undo:
            self.match.undo()
            await self._commit("cut", notice="undone")

    async def _give_up(self, seat: int) -> None:
        if not self.match.over and seat in self.match.people_in:
            self.match.give_up(seat)
            self._hide_hands()
            await self._commit("cut")

    async def _finish(self) -> None:
        if isinstance(self.state, Thinking) and not self.match.people_in:
            self._stop_work()
            self.state = "finishing"
            self._start("turn", result_of(play_out(self.match), self._agent.breathe), self._skip_to)

    async def _skip_to(self, end: Game) -> None:
        for move in end.moves[len(self.match.game.moves) :]:
            self.match.play(move)
        await self._commit("cut")

    async def _mark_assisted(self) -> None:
        if not self.match.assisted and not self.match.over:
            self.match.mark_assisted()
            await self._store()

    async def _tell(self, note: Note) -> None:
        step = self.step
        if isinstance(note, Advice) and len(self.match.options()) > 1:
            await self._mark_assisted()
        if note and step == self.step:
            self._show_again(*self._phones.values(), note=note)

    async def _commit(self, cue: Cue, events: Sequence[Event] = (), notice: Notice = "") -> None:
        self._stop_work()
        self.state = "storing"
        if await self._store():
            if self._autosave.failing and not self._told_unsaved:
                notice = "unsaved"
            self._told_unsaved = self._autosave.failing
            self._begin_step(cue, events, notice)

    async def _store(self) -> bool:
        """If another tab has gone further, go on from its game and return False."""
        stored = await self._autosave.store(self.match)
        if stored is self.match:
            return True
        self._stop_work()
        self.match = stored
        self._hide_hands()
        self._begin_step("cut", notice="other_tab")
        return False

    def _begin_step(self, cue: Cue, events: Sequence[Event] = (), notice: Notice = "") -> None:
        self.step += 1
        if self.match.over:
            self.state = "over"
        else:
            self._start("remark", self._agent.remark(self.match), self._tell)
            if choice := self._agent.ask(self.match):
                self.state = choice
            else:
                self.state = thinking = Thinking(asyncio.Event())
                self._start("turn", self._think(thinking), self._play)
        for phone in list(self._phones.values()):
            phone.show(self.match, self.step, self._prompt, cue=cue, events=events, notice=notice)

    async def _think(self, thinking: Thinking) -> Sequence[Move]:
        moves = await self._agent.choose(self.match)
        await thinking.shown.wait()
        return moves

    def _show_again(self, *phones: Phone, cue: Cue = "events", note: Note = None) -> None:
        if self.state not in ("storing", "left"):  # nothing is shown before it is stored
            for phone in phones:
                phone.show(self.match, self.step, self._prompt, cue=cue, note=note)

    def _hide_hands(self) -> None:
        for phone in self._phones.values():
            phone.viewer = None if phone.covered else phone.viewer

    @property
    def _agent(self) -> Agent:
        assert self.match.due is not None
        return self._agents[self.match.due]

    @property
    def _prompt(self) -> Prompt:
        if isinstance(self.state, Choice):
            return self.state
        return "over" if self.state == "over" else "watch"

    def _in_step(self, change: Change) -> None:
        """Queue a change, which is dropped if another one gets in before it."""
        step, state = self.step, self.state

        async def unless_outdated() -> None:
            if (self.step, self.state) == (step, state):
                await change()

        self._changes.put_nowait(unless_outdated)

    def _start(self, name: str, work: Coroutine[Any, Any, Any], then: Callable[[Any], Any]) -> None:
        """Work beside `run`, which gets the result or the error unless the work is stopped."""

        async def deliver() -> None:
            if self._work.get(name) is task:
                await then(self._work.pop(name).result())

        self._stop_work(name)
        task = self._work[name] = asyncio.ensure_future(work)
        task.add_done_callback(lambda _task: self._changes.put_nowait(deliver))

    def _stop_work(self, *names: str) -> None:
        for name in names or list(self._work):
            if task := self._work.pop(name, None):
                task.cancel()
