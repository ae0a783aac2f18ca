"""What the start screen has to say about storage, working offline and updates."""

from mas.app.documents import NewerDocument
from mas.app.language.texts import N_, _
from mas.app.storage import reminders
from page.browser import device, dom
from page.shell import routes
from page.shell.screen import Panel
from page.shell.shell import Shell
from page.ui.markup import Content, Markup, h
from page.ui.widgets import button, control, icon, icon_button

_NOT_OFFLINE = {
    "pending": N_("Getting ready to work offline…"),
    "incomplete": N_(
        "Not ready offline: some files are missing. Open Mas again with a connection."
    ),
    "insecure": N_("Playing offline needs an https:// address."),
    "unsupported": N_("This browser can’t keep Mas for playing offline."),
}
# What each says, and the screen that a tap on it opens.
_REMINDERS = {
    reminders.INSTALL: (N_("Keep Mas on your home screen"), routes.install),
    reminders.MOVE_IN: (N_("Played in Safari? Bring your games here"), routes.install),
    reminders.BACKUP: (N_("Save a backup of your games"), routes.data),
}


class Notices(Panel):
    async def load(self, *, has_games: bool) -> None:
        app = self.app
        if has_games:
            app.run(app.database.ask_to_keep())
        self._reminder = await reminders.due(
            app.saves, installed=device.is_installed(), own_storage=device.is_iphone_or_ipad()
        )

    def render(self) -> Content:
        """One notice at most, the most pressing, above a line about working offline."""
        return [self._most_pressing(), offline_status()]

    async def on_dismiss(self, name: str) -> None:
        if name == "wiped":
            self.app.database.was_wiped = False
        elif name == "faults":
            await self.app.saves.set_faults_aside()
        else:
            self._reminder = None
            await reminders.dismiss(self.app.saves, name)

    def _most_pressing(self) -> Content:
        saves = self.app.saves
        if saves.failing:
            return _notice(_("Storage is blocked or full, so games are not being saved."))
        if offer := update_offer(self.app):
            return offer
        if self.app.database.was_wiped:
            return _notice(_("The browser has cleared your games. Import a backup?"), "wiped")
        if any(isinstance(fault, NewerDocument) for fault in saves.faults.values()):
            text = _("Some settings are from a newer version, and are left as they are.")
            return _notice(text, "faults")
        if saves.faults:
            return _notice(_("Some settings or progress couldn’t be read."), "faults")
        if self._reminder:
            text, route = _REMINDERS[self._reminder]
            return _notice(_(text), self._reminder, route)
        return None


def update_offer(app: Shell) -> Content:
    """Never at a table of phones: it would hang up, and two releases may not play together."""
    if app.kept or not dom.boot.updateReady:
        return None
    return h("p.notice", _("A new version is ready."), button(_("Update"), "update"))


def offline_status() -> Markup:
    if dom.boot.offline == "ready":
        return h("p.offline", icon("circle-check"), _("Ready offline"))
    return h("p.offline", _(_NOT_OFFLINE[dom.boot.offline]))


def _notice(text: str, name: str = "", route: routes.Route = routes.data) -> Markup:
    return h(
        "div.notice.tappable" if name in _REMINDERS else "div.notice.tappable.bad",
        control("", text, "open", route),
        name and icon_button(icon("x"), _("Dismiss"), "dismiss", name),
        data_notice=name or "failing",
    )
