"""Plays events on the table one at a time: flights, pauses, sounds and announcements."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress

from mas.app.language.words import cards_spoken
from mas.app.play.narration import moment, sentence
from mas.app.play.scene import Scene, unfold
from mas.app.seats import Player
from mas.engine import events as ev
from page.browser import dom
from page.shell.part import Page
from page.table import flights

_TEMPO = {"slow": 1.6, "normal": 1.0, "fast": 0.45}
_FLIGHT = 0.3
_SPREAD = 0.03  # between cards that fly together
_READING = 0.85  # a finished trick stays this long
_MOMENTS = {"tie": 1.4, "trump": 2.4, "skiten": 3.0, "suit": 1.6, "out": 1.4, "mas": 1.8}
_SOUNDS: dict[type, str] = {
    ev.Played: "play",
    ev.Drew: "draw",
    ev.KeptTrump: "draw",
    ev.Took: "take",
    ev.TookBack: "take",
    ev.PickedUp: "pickup",
    ev.Cleared: "clear",
}
_BUZZES = {"turn": (12,), "refuse": (15, 40, 15), "skiten": (40,), "out": (25,), "mas": (80,)}


class Show:
    def __init__(self, app: Page, scene: Scene) -> None:
        self.scene = scene
        self.event: ev.Event | None = None  # the latest one worth a caption
        self.in_moment = False
        self._app = app
        self._sky = flights.Sky()
        self._skipped = asyncio.Event()

    def reset(self, scene: Scene) -> None:
        """Show the table at rest, whatever was going on."""
        self._sky.land()
        self._skipped.clear()
        self.scene, self.event, self.in_moment = scene, None, False

    def skip(self) -> None:
        """Hurry on to the next moment or the next person's turn."""
        self._skipped.set()

    def close(self) -> None:
        self._sky.remove()
        self._app.speaker.rest()

    async def deal(self, opening: Sequence[ev.Event], players: Sequence[Player]) -> None:
        """Deal the cards of the scene. `opening` is the turned card, if there is one."""
        scene = self.scene._replace(
            table=(),
            stock_size=self.scene.stock_size + len(opening),
            expected=(self.scene.dealer,) * len(opening) + self.scene.expected,
        )
        self.scene = scene._replace(hand=0)
        self._app.render()
        self.signal("deal")
        await self._move(scene, list(flights.dealing(scene)), spread=0.07)
        await self.play(opening, scene.hand, players)

    async def play(
        self, events: Sequence[ev.Event], final_hand: int, players: Sequence[Player]
    ) -> None:
        for event, scene in unfold(self.scene, events, final_hand):
            await self._app.attended.wait()
            await self._introduce(event, scene, players)
            if name := _SOUNDS.get(type(event)):
                self.signal(name)
            await self._move(scene, list(flights.caused_by(event, self.scene, scene)))

    async def pause(self, seconds: float) -> None:
        if not self._skipped.is_set():
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds * _TEMPO[self._app.settings.speed]):
                    await self._skipped.wait()

    def signal(self, name: str) -> None:
        """A sound and a buzz, as far as the player wants them."""
        if self._app.settings.sound:
            self._app.speaker.play(name)
        if self._app.settings.haptics and name in _BUZZES:
            dom.vibrate(*_BUZZES[name])

    async def _introduce(self, event: ev.Event, scene: Scene, players: Sequence[Player]) -> None:
        """Say what happens, and leave time to read the table before its cards go."""
        self._app.announce(sentence(event, players, cards_spoken))
        if not isinstance(event, ev.Drew):
            self.event = event
        if special := moment(event, players):
            self._skipped.clear()
            self.in_moment = True
            if isinstance(event, ev.Lost):
                self.scene = scene
            self._app.render()
            self.signal(special.name)
            await self.pause(_MOMENTS[special.name])
        elif isinstance(event, ev.Took | ev.TookBack | ev.Cleared):
            self.scene = self.scene._replace(turn=getattr(event, "seat", None))
            self._app.render()
            await self.pause(_READING)

    async def _move(
        self, scene: Scene, moves: list[flights.Flight], spread: float = _SPREAD
    ) -> None:
        def redraw() -> None:
            self.scene, self.in_moment = scene, False
            self._app.render()

        spread = min(spread * (len(moves) - 1), 0.6)
        if not moves or self._skipped.is_set() or dom.prefers_stillness():
            redraw()
        else:
            tempo = _TEMPO[self._app.settings.speed]
            self._sky.fly(moves, redraw, _FLIGHT * tempo, spread * tempo)
        if moves:
            await self.pause(_FLIGHT + spread)
            self._sky.land()
