"""Backups, imports, pasted links, and data that has been set aside."""

import time
from typing import Any

from mas.app.language.texts import N_, _
from mas.app.storage import backup, reminders, store
from mas.engine.game import Game
from page.browser import dom, files
from page.shell import fragment, routes
from page.shell.question import ask
from page.shell.screen import Dialog
from page.ui.markup import Content, Markup, h
from page.ui.widgets import button, icon, icon_button, row, sheet, text_field

_INCOMPLETE = N_(
    "This backup is incomplete. It has what Mas has been unable to store, but lacks what couldn’t "
    "be read: {parts}. Keep your earlier backups, and try again after restarting Mas."
)


class Data(Dialog):
    async def read(self) -> None:
        self._is_kept = await self.app.database.is_kept()
        self._aside = await self.app.saves.kept_aside()
        self._has_unfinished = bool(await self.app.saves.unfinished())

    def render(self) -> Markup:
        return sheet(
            _("Backup and import"),
            h("p.detail", _("Your games are stored on this device only."), " ", self._outlook()),
            row(
                icon("download"),
                _("Save a backup"),
                "export",
                detail=[
                    _("Games, statistics, progress and settings in one file."),
                    self._has_unfinished
                    and [" ", _("It also holds the hidden cards of unfinished games.")],
                ],
            ),
            row(
                icon("upload"),
                _("Import a file"),
                "choose_file",
                detail=_("A backup or a single game. Nothing here is lost."),
            ),
            # No `accept`: phones grey out a file that a chat or mail app has renamed.
            h("input", type="file", id="file", data_action="import", hidden=True),
            self._has_unfinished
            and not self.app.kept  # going on with one would hang up on the other phones
            and row(icon("layers"), _("Unfinished games"), "open", routes.unfinished(None)),
            h("h3", h("label", _("Open a link"), for_="link")),
            h(
                "div.paste",
                text_field(
                    id="link",
                    data_enter="open_link",
                    inputmode="url",
                    enterkeyhint="go",
                    autocapitalize="off",
                    placeholder=_("Paste a shared link"),
                ),
                button(_("Open"), "open_link"),
            ),
            bool(self._aside) and self._set_aside(),
        )

    def _outlook(self) -> Content:
        if self.app.saves.failing:
            return h(
                "b.fault", _("Storage is blocked or full: save a backup before you close Mas.")
            )
        if self._is_kept:
            return _("The browser has promised to keep them.")
        return _("The browser may clear them when space runs low, or after a time without a visit.")

    def _set_aside(self) -> Content:
        return [
            h("h3", _("Data set aside")),
            h("p.detail", _("This couldn’t be used, but it is kept, in backups too.")),
            h("ul.saves", [_aside_entry(key) for key in self._aside]),
        ]

    async def on_export(self) -> None:
        saves = self.app.saves
        day = time.strftime("%Y-%m-%d")
        text, lacks = await backup.export(saves)
        files.download(f"mas-backup-{day}{'-incomplete' if lacks else ''}.json", text)
        if lacks:
            parts = ", ".join(dict.fromkeys(_(backup.CONTENTS[table]) for table in lacks))
            await self.app.open(routes.message(_(_INCOMPLETE).format(parts=parts)))
        else:
            await reminders.dismiss(saves, reminders.BACKUP)
        await self.app.storage_changed()

    def on_choose_file(self) -> None:
        dom.find("#file").click()

    async def on_import(self, field: Any) -> None:
        if (content := await files.read_chosen(field, backup.MAX_BYTES)) is None:
            return
        found = backup.read_file(content)
        await dom.breathe()  # reading a large file is enough for one task
        await self.app.open(
            routes.imported_game(found) if isinstance(found, Game) else routes.importing(found)
        )

    async def on_open_link(self) -> None:
        field = dom.find("#link")
        if field.value.strip():
            await fragment.follow(self.app, field.value)
        else:
            field.focus()

    def on_download(self, key: str) -> None:
        files.download("mas-set-aside.json", self._aside[key])

    async def on_put_back(self, key: str) -> None:
        await backup.put_back(self.app.saves, key)
        await self.app.storage_changed()
        self.app.toast(_("The game is back"))

    async def on_discard(self, key: str) -> None:
        async def discard() -> None:
            await self.app.saves.discard(key)
            await self.app.storage_changed()

        await ask(self.app, _("Delete this data?"), _("It can’t be undone."), _("Delete"), discard)


def _aside_entry(key: str) -> Markup:
    is_game = store.is_game(store.former_place(key))
    return h(
        "li.save",
        h("p.row-title", _("A saved game") if is_game else _("Settings, progress or a result")),
        h(
            "div.save-actions",
            is_game and button(_("Put back"), "put_back", key),
            button(_("Export"), "download", key),
            icon_button(icon("trash-2"), _("Delete"), "discard", key),
        ),
    )
