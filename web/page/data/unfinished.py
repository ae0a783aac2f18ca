"""The games that can be continued, and the saves that can't."""

from typing import NamedTuple

from mas.app.language.texts import _
from mas.app.language.words import VARIANT_NAMES, explain, move_count
from mas.app.play.match import Match
from mas.app.seats import cast
from mas.app.storage.autosave import GameAutosave
from mas.app.storage.saves import read_match
from mas.engine.errors import MasError
from page.browser import dom, files
from page.browser.dates import date_text
from page.shell import routes
from page.shell.question import ask
from page.shell.screen import Dialog
from page.ui.markup import Content, Markup, h
from page.ui.widgets import button, icon, icon_button, named, sheet, with_pips


class Save(NamedTuple):
    id: str
    text: str
    match: Match | None
    fault: str


class Unfinished(Dialog):
    async def load(self, failed_id: str | None) -> None:
        """`failed_id` is a game that could not be resumed, though it may read well."""
        self._failed_id = failed_id

    async def read(self) -> None:
        saves = []
        for game_id, text in (await self.app.saves.unfinished()).items():
            save = self._examined(game_id, text)
            if save.match and save.match.decided and not save.fault:
                await GameAutosave(self.app.saves).store(save.match)  # as 1.0 left it
            else:
                saves.append(save)
            await dom.breathe()
        saves.sort(key=lambda save: (not save.fault, -save.match.updated if save.match else 0))
        self._saves = {save.id: save for save in saves}

    def _examined(self, game_id: str, text: str) -> Save:
        crashed = _("Mas stopped while this game was open.")
        try:
            match = read_match(game_id, text)
        except Exception as error:  # this list is the way out, whatever is wrong with a save
            return Save(
                game_id, text, None, explain(error) if isinstance(error, MasError) else crashed
            )
        return Save(game_id, text, match, crashed if game_id == self._failed_id else "")

    def render(self) -> Markup:
        return sheet(
            _("Unfinished games"),
            h("ul.saves", [_entry(save) for save in self._saves.values()])
            if self._saves
            else h("p", _("There are no unfinished games.")),
        )

    def on_download(self, game_id: str) -> None:
        files.download("mas-save.json", self._saves[game_id].text)

    async def on_set_aside(self, game_id: str) -> None:
        await self.app.saves.set_game_aside(game_id)
        await self.app.storage_changed()
        if game_id not in self._saves:
            self.app.toast(_("Set aside. It is kept under Backup and import."))

    async def on_abandon(self, game_id: str) -> None:
        async def abandon() -> None:
            await self.app.saves.amend(game_id, Match.abandon)
            on_screen = self.app.screen.playing
            if on_screen and on_screen.id == game_id:
                await self.app.open(routes.home)
            else:
                await self.app.storage_changed()

        text = _("It can’t be continued. Nobody becomes mas, and it counts as abandoned.")
        await ask(self.app, _("Abandon the game?"), text, _("Abandon"), abandon)


def _entry(save: Save) -> Markup:
    return h(
        "li.save",
        _about(save.match) if save.match else h("h3", _("A game that can’t be opened")),
        save.fault and h("p.fault", with_pips(save.fault)),
        h("div.save-actions", _actions(save)),
        data_save=save.id,
    )


def _about(match: Match) -> Content:
    return [
        h(
            "div.save-head",
            h("h3", VARIANT_NAMES[match.game.rules.variant]),
            h("span.detail", f"{date_text(match.updated)} · {move_count(match.game.moves)}"),
        ),
        h(
            "ul.save-seats",
            [h("li", named(player)) for player in cast(match.seats)],
        ),
    ]


def _actions(save: Save) -> Content:
    resume = routes.table(save.id)
    if save.fault:
        return [
            save.match is not None and button(_("Try again"), "open", resume),
            button(_("Export"), "download", save.id),
            button(_("Set aside"), "set_aside", save.id),
        ]
    return [
        button(_("Continue"), "open", resume, look="primary"),
        not (save.match and save.match.away)  # it would show the host the guests' cards
        and icon_button(icon("share-2"), _("Share or export"), "open", routes.share(save.id)),
        icon_button(icon("trash-2"), _("Abandon"), "abandon", save.id),
    ]
