"""What the shell needs of a screen or a dialog."""

from typing import TYPE_CHECKING, Any

from page.shell import routes
from page.shell.part import Part
from page.ui.markup import Markup

if TYPE_CHECKING:
    from mas.app.play.controller import Controller
    from mas.app.play.match import Match


class Layer(Part):
    is_dialog = False
    is_home = False
    stays_in_room = False  # whether a table of phones stays open behind this screen
    way_back = routes.home  # where a review that was opened from here returns to
    bookmark: routes.Route | None = None  # what a reload opens
    controller: "Controller | None" = None  # of the game that is played here

    @property
    def playing(self) -> "Match | None":
        return self.controller.match if self.controller else None

    async def load(self, argument: Any) -> None:
        """Get ready for the first render. A `MasError` is shown to the player instead."""

    async def read(self) -> None:
        """Get from storage what is shown: after `load`, and again when storage has changed."""

    def render(self) -> Markup:
        return Markup()

    def key_pressed(self, event: Any) -> None:
        """Called for each key while this is the topmost layer."""

    async def leave(self) -> routes.Route:
        """The back button was pressed on a screen. Says where that leads."""
        return routes.home
