"""What the review and a second try at a move share."""

from page.shell import routes
from page.shell.screen import Screen
from page.shell.shell import Shell


class Detour(Screen):
    """It remembers where the review was opened from, which may be a table of phones."""

    def __init__(self, app: Shell) -> None:
        super().__init__(app)
        self.way_back = app.screen.way_back
        self.stays_in_room = self.way_back != routes.home
