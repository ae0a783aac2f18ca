"""How to keep Mas on the home screen, and what to know about an iPhone's storage."""

from mas.app.language.texts import _
from mas.app.storage import reminders
from page.browser import device, dom
from page.data.notices import offline_status
from page.shell import routes
from page.shell.screen import Dialog
from page.ui.markup import Content, Markup, h
from page.ui.widgets import button, icon, row, sheet


class Install(Dialog):
    def opened(self) -> None:
        self.app.run(self._seen())

    async def _seen(self) -> None:
        reminder = reminders.MOVE_IN if device.is_installed() else reminders.INSTALL
        await reminders.dismiss(self.app.saves, reminder)
        await self.app.storage_changed()
        await self.app.database.ask_to_keep()

    def render(self) -> Markup:
        return sheet(
            _("Add to the home screen"),
            h("p", _("Mas is installed on this device.")) if device.is_installed() else _how(),
            offline_status(),
            device.is_iphone_or_ipad() and _separate_storage(),
            row(icon("archive"), _("Backup and import"), "open", routes.data),
        )

    def on_install(self) -> None:
        dom.boot.install()


def _how() -> Content:
    why = h("p", _("Mas then opens like any other app, also without a signal."))
    last = (icon("wifi"), _("Open it from there once, before you lose the signal."))
    if dom.boot.canInstall:
        return [
            why,
            button([icon("smartphone"), _("Install")], "install", look="primary"),
            _steps(last),
        ]
    if device.is_iphone_or_ipad():
        first = (icon("share"), _("Tap Share in Safari. It may be in the ⋯ menu."))
        second = (icon("square-plus"), _("Choose “Add to Home Screen”."))
    else:
        first = (icon("ellipsis-vertical"), _("Open the browser’s menu."))
        second = (icon("square-plus"), _("Choose “Install” or “Add to Home screen”."))
    return [why, _steps(first, second, last)]


def _separate_storage() -> Content:
    return [
        h("h3", _("On an iPhone or iPad")),
        _steps(
            (
                icon("download"),
                _(
                    "The app and Safari each keep their own games. To bring yours along, "
                    "save a backup in Safari and import it in the app."
                ),
            ),
            (
                icon("link"),
                _("Shared links open in Safari. Copy one, and paste it under Backup and import."),
            ),
            (
                icon("clock"),
                _("Safari may clear a site after seven days without a visit. The app is spared."),
            ),
        ),
    ]


def _steps(*steps: tuple[Markup, str]) -> Markup:
    return h("ol.how-to", [h("li", symbol, h("span", text)) for symbol, text in steps])
