"""The menu of a game in play."""

from mas.app.language.texts import _
from page.data.notices import update_offer
from page.play.table_screen import TableDialog
from page.shell import routes
from page.ui.markup import Content, Markup, h
from page.ui.widgets import button, icon, large_print_switch, row, sheet


class Menu(TableDialog):
    _giving_up = False

    @property
    def _still_in(self) -> list[int]:
        frame = self.view.frame
        return [seat for seat in frame.own if not frame.scene.is_out(seat)]

    def render(self) -> Markup:
        if self._giving_up:
            return self._who_gives_up()
        return sheet(
            _("Menu"),
            update_offer(self.app),
            large_print_switch(self.app.settings.large_print),
            row(icon("book-open"), _("Rules of this game"), "rules"),
            row(icon("settings"), _("Settings"), "open", routes.settings),
            self.game_rows(),
            bool(self._still_in)
            and self.view.frame.prompt != "over"
            and row(icon("flag"), _("Give up"), "ask_to_give_up"),
            self.leaving_row(),
        )

    def game_rows(self) -> Content:
        match = self.screen.playing
        return [
            row(icon("scroll-text"), _("House rules for the next deal"), "house_rules"),
            match is not None
            and row(icon("share-2"), _("Share or export"), "open", routes.share(match.id)),
        ]

    def leaving_row(self) -> Content:
        return row(icon("house"), _("Start screen"), "leave", detail=_("The game is kept."))

    def _who_gives_up(self) -> Markup:
        players = self.view.players
        label = _("{name} gives up") if len(self.view.frame.own) > 1 else _("Give up")
        return sheet(
            _("Give up?"),
            h("p", _("Whoever gives up becomes mas, and the game ends.")),
            h(
                "div.button-column",
                [
                    button(label.format(name=players[seat].name), "give_up", seat, look="danger")
                    for seat in self._still_in
                ],
            ),
            footer=button(_("Keep playing"), "back", look="primary"),
        )

    async def on_rules(self) -> None:
        await self.app.open(routes.rules(self.view.frame.scene.rules))

    async def on_house_rules(self) -> None:
        await self.app.open(routes.house_rules(self.screen.playing))

    def on_ask_to_give_up(self) -> None:
        self._giving_up = True

    def on_give_up(self, seat: str) -> None:
        self.app.act("give_up", int(seat), on=self.screen)
        self.app.dismiss(self)
