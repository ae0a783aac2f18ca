"""The course of a game on screen: whose turn it is, handing over, saving, and the end."""

import asyncio
from collections.abc import Callable
from typing import Any

from mas.app.match import Match
from mas.app.opponents import bot_turn, play_out
from mas.app.scene import scene_of
from mas.app.slices import last_answer
from mas.app.storage.store import Conflict
from mas.app.texts import _
from mas.app.turn import Turn
from mas.engine.errors import MasError
from mas.engine.events import Event
from mas.engine.moves import Move
from page import dom
from page.screen import Screen
from page.table.show import Show

_BOT_PAUSE = 0.45
_FORCED_PAUSE = 0.6


class Flow(Screen):
    """A table without its looks. Lessons and puzzles override the methods without underscores."""

    is_saved = True

    async def load(self, game: Match | str | None) -> None:
        """Open a `Match`, a stored game by its id, or a new deal."""
        library = self.app.library
        if game is None:
            game = Match.deal(self.app.settings, await library.series())
        game = self.match = await library.require(game)
        self.turn: Turn | None = None
        self.covered_for: int | None = None
        self.answered: Turn | None = None  # the hand stays as it was until the move is stored
        self._answer: asyncio.Future[Any] = asyncio.Future()
        self._is_new = game.stored is None and not game.game.moves
        self._told_unsaved = False
        if self.is_saved and game.stored is None:
            await library.save(game)
        elif self.is_saved and not game.over:
            await library.enter_game(game.id)
        self.show = Show(self.app, scene_of(self.match, self._first_viewer()), self.match.seats)
        self.at_close(self.show.close)

    @property
    def is_busy(self) -> bool:
        """Whether the table is waiting for nobody's tap."""
        return self.turn is None and self.covered_for is None

    def opened(self) -> None:
        self.start(self._run())

    def stop_work(self) -> None:
        super().stop_work()
        self.turn = self.answered = self.covered_for = None

    def restart(self, *, changed: bool = True, hide_hand: bool = False) -> None:
        """Go on from the match as it stands, after something other than a move happened."""
        if self.is_closed:  # the player left while another tab's game was being read
            return
        self.stop_work()
        viewer = self.show.scene.viewer
        if hide_hand and self.match.covered:
            self.app.forget_announcements()
            viewer = None
        self.show.reset(scene_of(self.match, viewer))
        self.app.render()
        self.start(self._run(store_first=changed))

    def answer(self, move: Move | None) -> None:
        """Give the move, or the tap on the cover, that the table is waiting for."""
        if not self.is_busy:
            self.answered, self.turn, self.covered_for = self.turn, None, None
            self._answer.set_result(move)

    def give_up(self, seat: int) -> None:
        if not self.match.over:
            self.match.give_up(seat)
            self.restart(hide_hand=True)

    def skip_to_result(self) -> None:
        async def finish() -> None:
            await last_answer(play_out(self.match), dom.breathe)
            self.restart()

        self.stop_work()
        # With no hand to hide, switching apps has no reason to interrupt before the save.
        self.show.reset(self.show.scene._replace(viewer=None))
        self.start(finish())

    def mark_assisted(self) -> None:
        if not self.match.assisted and not self.match.over:
            self.match.mark_assisted()
            self.app.run(self._store())

    async def opponent_turn(self) -> list[Move]:
        await dom.breathe()  # drawing the move before is enough for one frame
        return await bot_turn(self.match, dom.breathe)

    def turn_began(self, turn: Turn) -> None:
        """A person is asked for a move."""

    def cover_fell(self, seat: int) -> None:
        """The phone must be passed to a person."""

    async def finished(self) -> None:
        # A game that was abandoned, perhaps in another tab, has no mas.
        await self.app.open("home" if self.match.loser is None else "result", self.match)

    async def _run(self, *, store_first: bool = False) -> None:
        match, show = self.match, self.show
        if store_first and not await self._store():
            return
        if self._is_new and show.scene.stock_size:
            self._is_new = False
            await show.deal(match.game.dealer, match.game.history)
        events: list[Event] = []
        while (seat := match.due) is not None:
            chosen = False
            if not match.seats[seat].is_person:
                # The bot thinks while the move before is being shown.
                moves, _none = await asyncio.gather(
                    self.opponent_turn(), self._show(events, _BOT_PAUSE)
                )
            elif self.app.settings.play_forced and (forced := match.forced_move()):
                await self._show(events, _FORCED_PAUSE)
                moves = [forced]
            else:
                await self._show(events)
                moves, chosen = [await self._ask(seat)], True
                await dom.breathe()  # the tap's feedback is painted first
            await self.app.attended.wait()
            events = [event for move in moves for event in match.play(move, chosen=chosen)]
            if not await self._store():
                return
        await self._show(events)
        await self.app.attended.wait()
        self.app.run(self.finished())  # not awaited: leaving the table cancels this task

    async def _show(self, events: list[Event], pause: float = 0) -> None:
        show, self.answered = self.show, None
        resting = scene_of(self.match, show.scene.viewer)
        await show.play(events, resting.hand)
        if pause:
            show.scene = resting
            self.app.render()
            await show.pause(pause)

    async def _ask(self, seat: int) -> Move:
        if self.match.covered and self.show.scene.viewer != seat:
            self.show.reset(scene_of(self.match, None))
            self.covered_for = seat
            await self._wait_for_answer(lambda: self.cover_fell(seat))
        self.show.reset(scene_of(self.match, seat))
        turn = self.turn = Turn(self.match, seat)
        move: Move = await self._wait_for_answer(lambda: self.turn_began(turn))
        return move

    def _wait_for_answer(self, ask: Callable[[], None]) -> "asyncio.Future[Any]":
        self._answer = asyncio.Future()
        ask()
        return self._answer

    def _first_viewer(self) -> int | None:
        people = self.match.people
        if self.match.covered or not people:
            return None
        return self.match.due if self.match.due in people else people[0]

    async def _store(self) -> bool:
        """Save the match. If another tab has gone further, go on from its game and return False."""
        if not self.is_saved:
            return True
        library = self.app.library
        try:
            await library.save(self.match)
        except Conflict:
            self.stop_work()
            self.app.run(self._catch_up())
            return False
        if library.store.failing and not self._told_unsaved:
            self.app.toast(_("Storage is blocked or full, so games are not being saved."))
        self._told_unsaved = library.store.failing
        return True

    async def _catch_up(self) -> None:
        library = self.app.library
        try:
            if self.match.assisted:  # the help was had, though this tab could not store that
                await library.amend(self.match.id, Match.mark_assisted)
            self.match = await library.load(self.match.id) or self.match
        except MasError:  # a newer release has it now
            await self.app.open("home")
            raise
        self.app.toast(_("This game went on in another tab. Here is how it stands."))
        self.restart(changed=False, hide_hand=True)
