"""The start screen: the game, the seats, and one tap to play."""

import asyncio
from datetime import date

from mas.app.ladder import villagers
from mas.app.storage import progress, streak
from page.data.notices import Notices
from page.setup.start_screen import daily_mark, offer_of_lessons, start_screen
from page.shell.screen import Screen
from page.ui.markup import Markup


class Home(Screen):
    is_home = True

    async def read(self) -> None:
        saves = self.app.saves
        self._tallies, self._beaten, games, has_played, lessons, self._days = await asyncio.gather(
            saves.tallies(),
            progress.done(saves, villagers.PROGRESS),
            saves.unfinished(),
            saves.has_played(),
            progress.done(saves, "lessons"),
            streak.days_played(saves),
        )
        self._unfinished = list(games)
        has_games = bool(games) or has_played
        self._is_newcomer = not (has_games or lessons)
        notices = Notices(self.app)
        await notices.load(has_games=has_games)
        self._notices, self.parts = notices, [notices]

    def render(self) -> Markup:
        return start_screen(
            self.app.settings,
            series=self._tallies.series(self.app.settings.seated),
            unfinished=self._unfinished,
            beaten=self._beaten,
            offer=self._is_newcomer and offer_of_lessons(),
            daily=daily_mark(self._days, date.today()),
            status=self._notices.render(),
        )

    async def on_decline_lessons(self) -> None:
        self._is_newcomer = False
        await progress.add(self.app.saves, "lessons", "declined")
