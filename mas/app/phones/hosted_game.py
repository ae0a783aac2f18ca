"""One game on the host: the controller, with a table for each phone that is there."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from mas.app import documents
from mas.app.coaching.scores import Scorer
from mas.app.phones.device import Device
from mas.app.phones.feed import Feed
from mas.app.phones.link import Link
from mas.app.phones.messages import Ended, Scored, Update
from mas.app.phones.party import Place
from mas.app.play.agents import Agent, Bot, Person, StandInBot, play_out
from mas.app.play.commands import Command, Shown
from mas.app.play.controller import Controller, Send
from mas.app.play.frames import Frame
from mas.app.play.match import Match
from mas.app.play.skill import write_skills
from mas.app.slices import finish
from mas.app.storage.autosave import GameAutosave

PATIENCE_SECONDS = 2.0  # how long a bot waits for slower tables, once one has caught up


class HostedGame:
    def __init__(self, device: Device, match: Match, places: Sequence[Place]) -> None:
        self.places = list(places)  # by seat
        self.feed = Feed(match.id, lambda command: self.obey(None, command))
        self._breathe, self._clock = device.breathe, device.clock
        agents = list(map(self._agent_of, places))
        self.controller = Controller(match, agents, GameAutosave(device.saves))
        self._tables: dict[Place | None, Send] = {}  # None is the host's own
        self._shown: dict[Place | None, tuple[int, float]] = {}  # a step, and when
        self._links: dict[Place, Link] = {}
        self._host_seats: list[int] = []
        self._scorer = Scorer(device.breathe, for_guests=True)
        self._seat_host()

    @property
    def match(self) -> Match:
        return self.controller.match

    def leave(self) -> None:
        """If only bots are left, the guests get the game as it is stored: played to its end."""
        self.controller.leave()
        if self.match.decided and not self.match.over:
            match = replace(self.match, game=finish(play_out(self.match)))
            for place, link in self._links.items():
                self._send_ended(place, link, match)

    def connect(self, place: Place, link: Link) -> None:
        """Give a guest the table as it stands. While someone stands in, they only watch."""

        def receive(frame: Frame) -> None:
            if frame.prompt == "over":
                if self.match.loser is None:  # abandoned, in another tab
                    return
                self._send_ended(place, link, self.match)
            link.send(Update(self.match.id, frame._replace(notice="")))

        self._links[place] = link
        self._connect(place, [] if place.stand_in else [self.places.index(place)], receive)

    def disconnect(self, place: Place | None) -> None:
        if send := self._tables.pop(place, None):
            self.controller.disconnect(send)

    def hand_over(self, place: Place) -> None:
        """Someone else plays this seat now. Its guest must be connected anew."""
        self.disconnect(place)
        self._seat_host()
        self.controller.replace_agent(self.places.index(place), self._agent_of(place))

    def obey(self, place: Place | None, command: Command) -> None:
        if place not in self._tables:
            return
        if not isinstance(command, Shown):
            self._tables[place](command)
        elif command.step == self.controller.step:
            self._shown[place] = command.step, self._clock()
            self.tick()

    def tick(self) -> None:
        """Let a bot move once every table has shown the move before, or could have."""
        step = self.controller.step
        times = {place: when for place, (shown, when) in self._shown.items() if shown == step}
        if times and (
            self._tables.keys() <= times.keys()
            or self._clock() - min(times.values()) >= PATIENCE_SECONDS
        ):
            self._tables[None](Shown(step))

    async def keep_score(self) -> None:
        """Judge everyone's choices as play goes on, for a guest gets the game only at its end."""
        match = self.match
        if match.decided:
            await self._scorer.score(match)
        elif match.due in match.people:
            await self._scorer.keep_up(match)
        for place, link in self._links.items():
            seat = self.places.index(place)
            if match.loser is not None and seat in self._scorer.skills:
                own = write_skills({seat: self._scorer.skills[seat]})
                link.send(Scored(match.id, documents.dump(own)))

    def _send_ended(self, place: Place, link: Link, match: Match) -> None:
        link.send(ended(match, *place.owed.get(match.id, (self.places.index(place), False))))

    def _seat_host(self) -> None:
        seats = [seat for seat, place in enumerate(self.places) if place.is_on_host]
        if seats != self._host_seats or None not in self._tables:
            self._host_seats = seats
            self._connect(None, seats, self.feed.push)

    def _connect(
        self, place: Place | None, seats: list[int], receive: Callable[[Frame], None]
    ) -> None:
        self.disconnect(place)
        self._tables[place] = self.controller.connect(seats, receive)

    def _agent_of(self, place: Place) -> Agent:
        if place.stand_in == "bot":
            return StandInBot(self._breathe)
        return Person(self._breathe) if place.seat.is_person else Bot(self._breathe)


def ended(match: Match, seat: int, assisted: bool) -> Ended:
    """A finished game, as it looks from the phone of a seat."""
    assert match.loser is not None
    away = tuple(other for other in match.people if other != seat)
    theirs = replace(match, away=away, assisted=assisted, undo_points=[], skills={})
    return Ended(documents.dump(theirs.to_document()))
