"""What the review and a second try at a move share."""

from page.shell import routes
from page.shell.screen import Screen
from page.shell.shell import Shell


class Detour(Screen):
    """It remembers where the review was opened from, which may be a table of phones."""

    def __init__(self, app: Shell) -> None:
        super().__init__(app)
        self._way_back = app.screen.way_back

    @property
    def way_back(self) -> routes.Route:
        return self._way_back

    @property
    def stays_in_room(self) -> bool:
        return self._way_back != routes.home
