"""Plays events on the table one at a time: flights, pauses, faces, sounds and announcements."""

import asyncio
from collections.abc import Sequence

from mas.app.language.texts import _
from mas.app.language.words import cards_spoken
from mas.app.play.banter import Banter, Remark
from mas.app.play.narration import moment, sentence
from mas.app.play.pace import PACES, Pace
from mas.app.play.scene import Scene, unfold
from mas.app.seats import Player
from mas.engine import events as ev
from page.browser import dom
from page.shell.part import Page
from page.table import flights

_REMARK_SECONDS = 2.6
_DEALING_SPREAD = 2  # times that of other cards that fly together
_SOUNDS: dict[type, str] = {
    ev.Played: "play",
    ev.Drew: "draw",
    ev.KeptTrump: "draw",
    ev.Took: "take",
    ev.TookBack: "take",
    ev.PickedUp: "pickup",
    ev.Cleared: "clear",
}
_BUZZES = {
    "turn": (12,),
    "refuse": (15, 40, 15),
    "skiten": (40,),
    "out": (25,),
    "away": (25, 60, 25, 60, 60),
    "mas": (80,),
}


class Show:
    def __init__(self, app: Page, scene: Scene, own: Sequence[int]) -> None:
        self.scene = scene
        self.moment: ev.Event | None = None  # the event that has stopped the game
        self.drawn = 0  # the viewer's newest cards
        self.banter = Banter()
        self.remark: Remark | None = None
        self._app, self._own = app, own
        self._sky = flights.Sky()
        self._skipped = asyncio.Event()

    @property
    def pace(self) -> Pace:
        return PACES[self._app.settings.speed]

    def rest(self, scene: Scene) -> None:
        """Wait for a person. The last cards may still be landing."""
        self._skipped.clear()
        self.scene, self.moment = scene, None

    def reset(self, scene: Scene) -> None:
        """Show the table at rest, whatever was going on."""
        self._sky.land()
        if scene.last_move != self.scene.last_move:  # a move was taken back, with its feelings
            self.banter, self.remark = Banter(), None
        self.drawn = 0
        self.rest(scene)

    def skip(self) -> None:
        """Hurry on to the next moment or the next person's turn."""
        self._sky.land()
        self._skipped.set()

    def close(self) -> None:
        self.remark = None
        self._sky.remove()
        self._app.speaker.rest()

    async def deal(self, opening: Sequence[ev.Event], players: Sequence[Player]) -> None:
        """Deal the cards of the scene. `opening` is the turned card, if there is one."""
        scene = self.scene._replace(
            table=(),
            stock_size=self.scene.stock_size + len(opening),
            expected=(self.scene.dealer,) * len(opening) + self.scene.expected,
            turn=self.scene.dealer,
            last_move=(),
        )
        self.scene = scene._replace(hand=0)
        self._app.render()
        self.signal("deal")
        cards = list(flights.dealing(scene))
        spread = self.pace.spread(_DEALING_SPREAD * len(cards))
        self._move(scene, cards, spread)
        await self.pause(self.pace.flight + spread)
        await self.play(opening, scene.hand, players)

    async def play(
        self, events: Sequence[ev.Event], final_hand: int, players: Sequence[Player]
    ) -> None:
        for event, scene in unfold(self.scene, events, final_hand):
            await self._app.attended.wait()
            await self._introduce(event, scene, players)
            if name := _SOUNDS.get(type(event)):
                self.signal(name)
            if isinstance(event, ev.Played | ev.Drew):
                self.drawn = scene.hand & ~self.scene.hand
            cards = list(flights.caused_by(event, self.scene, scene))
            self._move(scene, cards, self.pace.spread(len(cards)))
            await self.pause(self.pace.after(event, len(cards)))

    async def pause(self, seconds: float) -> None:
        if seconds and not self._skipped.is_set():
            await dom.wait(self._skipped, seconds)

    def signal(self, name: str) -> None:
        """A sound and a buzz, as far as the player wants them."""
        if self._app.settings.sound:
            self._app.speaker.play(name)
        if self._app.settings.haptics and name in _BUZZES:
            dom.vibrate(*_BUZZES[name])

    async def _introduce(self, event: ev.Event, scene: Scene, players: Sequence[Player]) -> None:
        """Say what happens, and leave time to read the table before its cards go."""
        self._app.announce(sentence(event, players, cards_spoken))
        if (remark := self.banter.hear(event, players)) and self._app.settings.banter:
            self._say(remark, players[remark.seat])
        special = moment(event, players, self._own)
        if seconds := self.pace.before(event, special.name if special else None):
            before = scene if isinstance(event, ev.Lost) else self.scene
            self.scene = before._replace(turn=scene.turn, last_move=scene.last_move)
            if special:
                self._skipped.clear()
                self.moment = event
                self.signal(special.name)
            self._app.render()
            await self.pause(seconds)

    def _say(self, remark: Remark, player: Player) -> None:
        def fall_silent() -> None:
            if self.remark is remark:
                self.remark = None
                self._app.render()

        self.remark = remark
        self._app.announce(f"{player.name}: {_(remark.text)}")
        asyncio.get_running_loop().call_later(_REMARK_SECONDS, fall_silent)

    def _move(self, scene: Scene, cards: list[flights.Flight], spread: float) -> None:
        def redraw() -> None:
            self.scene, self.moment = scene, None
            self._app.render()

        if not cards or self._skipped.is_set() or dom.prefers_stillness():
            redraw()
        else:
            self._sky.fly(cards, redraw, self.pace.flight, spread)
