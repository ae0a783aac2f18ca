"""The host's side: who gets a seat, who is missing, and one game after another."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass

from mas.app.people import with_distinct_names
from mas.app.phones import checks
from mas.app.phones.device import Device
from mas.app.phones.feed import Feed
from mas.app.phones.hosted_game import HostedGame, ended
from mas.app.phones.link import HOST, Channel, Link
from mas.app.phones.messages import (
    Farewell,
    FromGuest,
    Goodbye,
    Hello,
    Kept,
    Order,
    Roster,
    Sitter,
    StandIn,
)
from mas.app.phones.party import MAX_OWED, Party, Place, store_party
from mas.app.play.match import Match
from mas.app.seats import Seat
from mas.engine.errors import MasError
from mas.engine.rules import PRESETS


@dataclass(eq=False)
class Caller:
    """A phone that is connected. It has a place once it has been let in."""

    link: Link
    hello: Hello | None = None
    place: Place | None = None
    is_behind: bool = False  # it may have missed something, or we may


class Host:
    def __init__(self, device: Device, party: Party) -> None:
        self.party = party
        self.game: HostedGame | None = None  # the latest one
        self._device = device
        self._callers: list[Caller] = []
        self._told: object = None
        self._running: asyncio.Future[None] | None = None

    @property
    def feed(self) -> Feed | None:
        """For the host's own table, once it has a frame."""
        return self.game.feed if self.game and self.game.feed.latest else None

    @property
    def finished(self) -> dict[str, Match]:
        """By id, like a guest's, though the host keeps only the latest game."""
        return {self.game.match.id: self.game.match} if self.game and not self.is_playing else {}

    @property
    def is_playing(self) -> bool:
        return self.game is not None and not self.game.match.over

    @property
    def free_seats(self) -> int:
        """Below zero if the chosen game is for fewer."""
        return PRESETS[self._device.settings().variant].max_seats - len(self.party.places)

    @property
    def can_deal(self) -> bool:
        return bool(self.party.guests) and self.free_seats >= 0 and not self.is_playing

    @property
    def missing(self) -> list[Place]:
        there = [caller.place for caller in self._callers if caller.link.is_alive]
        return [place for place in self.party.guests if place not in there]

    @property
    def sitters(self) -> tuple[Sitter, ...]:
        missing = self.missing
        return tuple(Sitter(at.seat, at in missing, at.stand_in) for at in self.party.places)

    @property
    def stranger(self) -> Caller | None:
        """A phone that may be that of someone missing. The host decides."""
        waiting = (each for each in self._callers if each.hello and not each.place)
        return next((each for each in waiting if each.link.is_alive), None)

    def accept(self, channel: Channel) -> None:
        """The host has scanned a reply, and its channel is open."""
        caller = Caller(link := Link(channel, HOST, self._device.clock))
        link.on_message = lambda message: self._hear(caller, message)
        link.on_gap = lambda: setattr(caller, "is_behind", True)
        link.on_fault = lambda: self.dismiss(caller, "fault")
        self._callers.append(caller)

    def admit(self, caller: Caller, place: Place | None = None) -> None:
        """Give a phone the place of a guest, or a new one from the next deal."""
        assert caller.hello
        if place is None:
            if self.free_seats <= 0:
                self.dismiss(caller, "full")
                return
            place = Place(self._named_apart(caller.hello.seat))
            self.party.places.append(place)
        self._dismiss_from(place, "replaced")
        caller.place, place.key = place, caller.hello.key
        self.let_play(place, "")

    def dismiss(self, caller: Caller, cause: Farewell) -> None:
        caller.link.send(Goodbye(cause))
        caller.link.close()
        self._callers.remove(caller)
        if self.game and caller.place:
            self.game.disconnect(caller.place)
        self._tell_news()

    def let_play(self, place: Place, stand_in: StandIn) -> None:
        """Have the host's phone or a bot play a guest's seat, or give it back."""
        was, place.stand_in = place.stand_in, stand_in
        if self.game and self.is_playing and place in self.game.places and was != stand_in:
            if stand_in == "bot":
                place.owed[self.game.match.id] = self.game.places.index(place), True
            self.game.hand_over(place)
        self._party_changed()
        for caller in self._callers:
            if caller.place is place:
                self._catch_up(caller)

    def add(self, seat: Seat) -> None:
        """A bot, or someone who shares the host's phone."""
        if self.free_seats > 0:
            self.party.places.append(Place(seat))
            self._party_changed()

    def change(self, place: Place, seat: Seat) -> None:
        if not self.is_playing and not place.key:
            place.seat = self._named_apart(seat, place)
            self._party_changed()

    def remove(self, place: Place) -> None:
        if not self.is_playing and place is not self.party.places[0]:
            self._dismiss_from(place, "removed")
            self.party.places.remove(place)
            self._party_changed()

    async def deal(self) -> None:
        seats = self.party.seats
        series = await self._device.saves.series(seats)
        if not self.can_deal or seats != self.party.seats:
            return
        places = list(self.party.places)
        settings = self._device.settings()._replace(seats=seats, open_hands=False)
        match = Match.deal(settings, series)
        match.away = tuple(seat for seat, place in enumerate(places) if place.key)
        for seat in match.away:
            debt = match.id, (seat, places[seat].stand_in == "bot")
            places[seat].owed = dict([*places[seat].owed.items(), debt][-MAX_OWED:])
        await self.play(match)

    async def play(self, match: Match) -> None:
        """Begin a game that has been dealt to the first of the party's places, or resume it."""
        device, places = self._device, self.party.places[: len(match.seats)]
        if self.game:
            self.game.leave()
        game = self.game = HostedGame(device, match, places)
        for caller in self._callers:
            if caller.place and caller.place in places and caller.link.is_alive:
                game.connect(caller.place, caller.link)
        self.party.game = match.id
        await store_party(device.saves, self.party)
        await game.controller.open()
        self._running = device.run(game.controller.run())
        device.changed()

    def tick(self) -> None:
        for caller in list(self._callers):
            caller.link.beat()
            if not caller.link.is_alive:  # frames would only pile up
                caller.is_behind = True
                if self.game and caller.place:
                    self.game.disconnect(caller.place)
                if caller.link.is_closed:
                    self._callers.remove(caller)
            elif caller.is_behind:
                self._catch_up(caller)
        if self.game:
            self.game.tick()
        self._tell_news()

    def close(self) -> None:
        """A game that is under way is kept, and so are its guests' seats."""
        if self.game:
            self.game.leave()
        for caller in list(self._callers):
            self.dismiss(caller, "closed")
        self._device.run(self._put_away())

    async def _put_away(self) -> None:
        await store_party(self._device.saves, self.party, is_over=True)
        if self._running:
            await asyncio.wait([self._running])
            await self._device.saves.leave_game()

    def _hear(self, caller: Caller, message: FromGuest) -> None:
        match message, caller.place:
            case Hello(key, seat), None if not caller.hello:
                seat = seat._replace(name=checks.tidy_name(seat.name), level=None)
                checks.check_seats([seat, seat])
                caller.hello = Hello(checks.check_token(key), seat)
                self._greet(caller, key)
            case Hello(), _:
                caller.is_behind = True
            case Order(game, command), Place() as place if self.game and game == self.game.match.id:
                self.game.obey(place, command)
            case Kept(game), Place() as place if game in place.owed:
                if not (self.is_playing and game == self.party.game):
                    del place.owed[game]
                    self._party_changed()

    def _greet(self, caller: Caller, key: str) -> None:
        own = next((place for place in self.party.guests if place.key == key), None)
        if own or not self.missing:
            self.admit(caller, own)
        else:
            self._tell_news()

    def _catch_up(self, caller: Caller) -> None:
        """Tell a guest all that they need, whatever they have had."""
        caller.is_behind = False
        if (place := caller.place) is None:
            return
        caller.link.send(Roster(self.sitters, self.party.places.index(place)))
        latest = None
        if self.game and place in self.game.places:
            latest = self.game.match.id
            self.game.connect(place, caller.link)
        for game, debt in place.owed.items():
            if game != latest:
                self._device.run(self._send_ended(caller.link, game, *debt))

    async def _send_ended(self, link: Link, game: str, seat: int, assisted: bool) -> None:
        with suppress(MasError):  # a damaged game is no reason to stop this one
            match = await self._device.saves.load(game)
            if match and match.loser is not None:
                link.send(ended(match, seat, assisted))

    def _dismiss_from(self, place: Place, cause: Farewell) -> None:
        for caller in [caller for caller in self._callers if caller.place is place]:
            self.dismiss(caller, cause)

    def _party_changed(self) -> None:
        self._device.run(store_party(self._device.saves, self.party))
        self._tell_news()

    def _tell_news(self) -> None:
        sitters = self.sitters
        if (news := (sitters, self.stranger)) != self._told:
            self._told = news
            for caller in self._callers:
                if caller.place and caller.link.is_alive:
                    caller.link.send(Roster(sitters, self.party.places.index(caller.place)))
            self._device.changed()

    def _named_apart(self, seat: Seat, place: Place | None = None) -> Seat:
        others = [other.seat for other in self.party.places if other is not place]
        return with_distinct_names([*others, seat])[-1]
