"""A guest's side: frames come in, commands go out, and finished games go to the history."""

from contextlib import suppress
from dataclasses import replace

from mas.app.phones import checks
from mas.app.phones.device import Device
from mas.app.phones.feed import Feed
from mas.app.phones.link import GUEST, Channel, Link
from mas.app.phones.messages import (
    Ended,
    Farewell,
    FromHost,
    Goodbye,
    GuestCommand,
    Hello,
    Kept,
    Order,
    Roster,
    Scored,
    Sitter,
    Update,
)
from mas.app.play.commands import Command
from mas.app.play.frames import Frame
from mas.app.play.match import Match
from mas.app.play.series import Series
from mas.app.storage.store import Conflict

_COST_OF_A_GAME = 30  # messages; it is replayed and stored


class Guest:
    def __init__(self, device: Device, channel: Channel, hello: Hello) -> None:
        self.roster: Roster | None = None  # None until the host has let us in
        self.feed: Feed | None = None  # of the latest game
        self.finished: dict[str, Match] = {}
        self.farewell: Farewell | None = None
        self.is_in_touch = True
        self._device, self._hello = device, hello
        self._has_missed_frames = False
        self._link = link = Link(channel, GUEST, device.clock)
        link.on_message, link.on_gap = self._hear, self._ask_again
        link.on_fault = lambda: self._end("fault")
        link.send(hello)

    @property
    def sitters(self) -> tuple[Sitter, ...]:
        return self.roster.sitters if self.roster else ()

    def tick(self) -> None:
        self._link.beat(None if self.roster else self._hello)
        if self.is_in_touch != self._link.is_alive:
            self.is_in_touch = self._link.is_alive
            self._device.changed()

    def close(self) -> None:
        self._link.close()

    def _hear(self, message: FromHost) -> None:
        match message:
            case Roster():
                checks.check_roster(message)
                self.roster = message
                self._device.changed()
            case Update(game, frame):
                self._show(checks.check_token(game), frame)
            case Ended(document):
                self._link.charge(_COST_OF_A_GAME)
                match = checks.finished_match(document)
                self.finished.setdefault(match.id, match)
                self._device.run(self._keep(match))
                self._device.changed()
            case Scored(game, document) if game in self.finished:
                self.finished[game].skills = checks.own_skills(document, self.finished[game])
                self._device.changed()
            case Goodbye(cause):
                self._end(cause)

    def _show(self, game: str, frame: Frame) -> None:
        if self._has_missed_frames:
            frame, self._has_missed_frames = frame._replace(cue="cut", events=()), False
        if self.feed and self.feed.game == game:
            checks.check_frame(frame, self.feed.latest)
            self.feed.push(frame)
        else:
            checks.check_frame(frame, None)
            self.feed = Feed(game, lambda command: self._order(game, command))
            self.feed.push(frame)
            self._device.changed()

    def _order(self, game: str, command: Command) -> None:
        if isinstance(command, GuestCommand):
            self._link.send(Order(game, command))

    def _ask_again(self) -> None:
        self._has_missed_frames = True
        self._link.send(self._hello)

    async def _keep(self, match: Match) -> None:
        saves = self._device.saves
        # The table's tally may hold games that have yet to come, so this phone counts for itself.
        series = Series.fresh(match.seats, match.series.dealer)
        with suppress(Conflict):  # it is there already, and nothing that is there is replaced
            await saves.save(replace(match, series=series))
        if not saves.failing:
            self._link.send(Kept(match.id))

    def _end(self, cause: Farewell) -> None:
        self.farewell, self.is_in_touch = cause, False
        self._link.close()
        self._device.changed()
