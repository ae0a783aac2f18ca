"""What the screens with a table share: a game, a lesson and a puzzle."""

from typing import Any

from mas.app.play.controller import Controller
from mas.app.play.frames import Frame
from mas.engine.errors import MasError
from page.shell import routes
from page.shell.screen import Dialog, Screen
from page.shell.shell import Shell
from page.table.table import Table


class TableScreen(Screen):
    controller: Controller

    async def sit_down(self, controller: Controller) -> None:
        self.controller, self.table = controller, self.add(Table(self.app, self.presented))
        self.table.send = controller.connect(controller.match.people, self.receive)
        await controller.open()
        self._running = self.start(self._run())

    async def _run(self) -> None:
        try:
            await self.controller.run()
        except MasError as error:  # a newer release has the game now
            self.app.run(self._leave_for_good(error))

    async def _leave_for_good(self, error: MasError) -> None:
        await self.app.open(routes.home)
        raise error

    def receive(self, frame: Frame) -> None:
        self.table.receive(frame)

    def presented(self, frame: Frame) -> None:
        """The table has shown a frame's events, and now shows its prompt."""

    def key_pressed(self, event: Any) -> None:
        self.table.key_pressed(event)


class TableDialog(Dialog):
    """It reads hidden cards from the table at each render, since the cover may fall meanwhile."""

    def __init__(self, app: Shell) -> None:
        super().__init__(app)
        assert isinstance(app.screen, TableScreen)
        self.screen, self.view = app.screen, app.screen.table.view
