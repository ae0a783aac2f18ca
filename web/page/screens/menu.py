"""The menu of a game in play."""

from mas.app.seats import cast
from mas.app.texts import _
from page.markup import Markup, h
from page.screen import Dialog
from page.table.screen import Table
from page.widgets import button, icon, row, sheet


class Menu(Dialog):
    async def load(self, table: Table) -> None:
        self._table = table
        self._giving_up = False

    def render(self) -> Markup:
        match = self._table.match
        if self._giving_up:
            return self._who_gives_up()
        return sheet(
            _("Menu"),
            row(icon("book-open"), _("Rules of this game"), "rules"),
            row(icon("settings"), _("Settings"), "open", "settings"),
            row(icon("scroll-text"), _("House rules for the next deal"), "open", "house_rules"),
            self._table.is_saved and row(icon("share-2"), _("Share or export"), "share"),
            self._table.is_saved
            and bool(match.people_in)
            and not match.over
            and row(icon("flag"), _("Give up"), "ask_to_give_up"),
            row(
                icon("house"),
                _("Start screen"),
                "leave",
                detail=self._table.is_saved and _("The game is kept."),
            ),
        )

    def _who_gives_up(self) -> Markup:
        match = self._table.match
        players, people = cast(match.seats), match.people_in
        label = _("{name} gives up") if len(match.people) > 1 else _("Give up")
        return sheet(
            _("Give up?"),
            h("p", _("Whoever gives up becomes mas, and the game ends.")),
            h(
                "div.button-column",
                [
                    button(label.format(name=players[seat].name), "give_up", seat, look="danger")
                    for seat in people
                ],
            ),
            footer=button(_("Keep playing"), "back", look="primary"),
        )

    async def on_rules(self) -> None:
        await self.app.open("rules", self._table.match.game.rules)

    async def on_share(self) -> None:
        await self.app.open("share", self._table)

    def on_ask_to_give_up(self) -> None:
        self._giving_up = True

    async def on_give_up(self, seat: str) -> None:
        self._table.give_up(int(seat))
        await self.app.on_back()

    async def on_leave(self) -> None:
        await self._table.back()


SCREEN = Menu
