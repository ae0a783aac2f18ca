"""A backup being checked and merged in."""

from mas.app.language.texts import _, ngettext
from mas.app.language.words import explain
from mas.app.storage import backup
from mas.app.storage.merging import Merge
from mas.app.storage.store import is_game
from mas.engine.errors import MasError
from page.browser import dom
from page.shell import routes
from page.shell.screen import Dialog
from page.ui.markup import Content, Markup, h
from page.ui.widgets import button, sheet, with_pips

_FAULTS_SHOWN = 3


class Importing(Dialog):
    async def load(self, entries: backup.Entries) -> None:
        self._entries = entries
        self._stage = "checking"
        self._percent = 0
        self._merge = Merge({})

    def opened(self) -> None:
        self.start(self._check())

    async def _check(self) -> None:
        self._merge = await backup.plan(self.app.saves, self._entries, self._progressed)
        self._stage = "asking"
        if self._merge.faults:
            self.app.render()
        else:
            self.app.run(self.on_apply())  # closing the dialog no longer stops it

    async def _progressed(self, share: float) -> None:
        if (percent := int(100 * share)) != self._percent:
            self._percent = percent
            self.app.render()
        await dom.breathe()

    async def on_apply(self) -> None:
        if self._stage != "asking":
            return
        self._stage = "storing"
        self.app.render()
        try:
            await self.app.saves.commit_whole(self._merge.changes, self._merge.expected)
        except MasError:
            self.app.dismiss(self)
            raise
        self.app.database.was_wiped = False
        if self._merge.changes:
            self.app.take_settings(await self.app.saves.settings())
        await self.app.storage_changed()
        self._stage = "done"
        self.app.render()
        playing = self.app.screen.playing
        if playing and playing.id in self._merge.changed_games:
            await self.app.open(routes.table(playing.id))
            self.app.toast(_("The backup is imported. This game had gone further in it."))

    def on_take_settings(self) -> None:
        if theirs := self._merge.other_settings:
            self.app.change_settings(lambda _ours: theirs)
            self._merge.other_settings = None

    def render(self) -> Markup:
        cancel = button(_("Cancel"), "back")
        content: Content
        footer: Content = None
        if self._stage == "checking":
            content, footer = _bar(_("Checking the backup…"), self._percent), cancel
        elif self._stage == "asking":
            content = _faults(self._merge)
            footer = [cancel, button(_("Import the rest"), "apply", look="primary")]
        elif self._stage == "storing":
            content = _bar(_("Storing…"), 100)
        else:
            content, footer = _summary(self._merge), button(_("OK"), "back", look="primary")
        return sheet(
            _("Import"),
            h("div.importing", content, aria_live="polite", data_stage=self._stage),
            footer=footer,
        )


def _bar(text: str, percent: int) -> Content:
    return [h("p", text), h("progress", max=100, value=percent, aria_label=text)]


def _faults(merge: Merge) -> Content:
    count = len(merge.faults)
    heading = ngettext(
        "{count} part of the backup can’t be read:",
        "{count} parts of the backup can’t be read:",
        count,
    )
    return [
        h("p.row-title", heading.format(count=count)),
        [
            h(
                "p.fault",
                is_game(at) and [_("A saved game"), ". "],
                with_pips(explain(error)),
            )
            for at, error in merge.faults[:_FAULTS_SHOWN]
        ],
        h(
            "p.detail",
            _("Nothing has been changed yet. If you go on, what can’t be read is set aside."),
        ),
    ]


def _summary(merge: Merge) -> Content:
    counts = {
        _("New games"): merge.added,
        _("Games that had been played further"): merge.advanced,
        _("Games that went two ways, both kept"): merge.branched,
        _("Games that were already here"): merge.known,
        _("Results that were mended"): merge.mended,
        _("Parts set aside"): len(merge.faults),
    }
    return [
        h("p.row-title", _("The backup is imported.") if merge.changes else _("Nothing was new.")),
        h("dl", [[h("dt", name), h("dd", count)] for name, count in counts.items() if count]),
        merge.other_settings is not None
        and [
            h("p", _("The backup has other players, house rules or settings than this device.")),
            button(_("Use the backup’s"), "take_settings"),
        ],
    ]
