"""What the start screen has to say about storage, working offline and updates."""

from contextlib import suppress
from typing import TYPE_CHECKING

from mas.app.documents import NewerDocument
from mas.app.library import Library
from mas.app.storage import reminders
from mas.app.storage.store import Conflict
from mas.app.texts import N_, _
from page import dom
from page.browser import device
from page.browser.database import Database
from page.markup import Content, Markup, h
from page.widgets import button, icon, icon_button

if TYPE_CHECKING:
    from page.shell import Shell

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
    reminders.INSTALL: (N_("Keep Mas on your home screen"), "install"),
    reminders.MOVE_IN: (N_("Played in Safari? Bring your games here"), "install"),
    reminders.BACKUP: (N_("Save a backup of your games"), "data"),
}

_reminder: str | None = None


async def load_notices(app: "Shell", *, has_games: bool) -> None:
    global _reminder
    _reminder = await reminders.due(
        app.library, installed=device.is_installed(), own_storage=device.is_iphone_or_ipad()
    )
    if has_games:
        app.run(device.ask_to_keep_storage())


def notices(app: "Shell") -> Content:
    """One notice at most, the most pressing, above a line about working offline."""
    return [_most_pressing(app.library), offline_status()]


async def dismiss_notice(app: "Shell", name: str) -> None:
    global _reminder
    library = app.library
    if name == "wiped":
        Database.was_wiped = False
    elif name == "faults":
        faults, library.faults = library.faults, {}
        for key, fault in faults.items():
            if not isinstance(fault, NewerDocument):
                with suppress(Conflict):  # another tab has mended it
                    await library.set_aside("profile", key)
    else:
        _reminder = None
        await reminders.dismiss(library, name)


def _most_pressing(library: Library) -> Content:
    if library.store.failing:
        return _notice(_("Storage is blocked or full, so games are not being saved."), "data")
    if dom.boot.updateReady:
        return h("p.notice", _("A new version is ready."), button(_("Update"), "update"))
    if Database.was_wiped:
        return _notice(_("The browser has cleared your games. Import a backup?"), "data", "wiped")
    if any(isinstance(fault, NewerDocument) for fault in library.faults.values()):
        text = _("Some settings are from a newer version, and are left as they are.")
        return _notice(text, "data", "faults")
    if library.faults:
        return _notice(_("Some settings or progress couldn’t be read."), "data", "faults")
    if _reminder:
        text, screen = _REMINDERS[_reminder]
        return _notice(_(text), screen, _reminder)
    return None


def offline_status() -> Markup:
    if dom.boot.offline == "ready":
        return h("p.offline", icon("circle-check"), _("Ready offline"))
    return h("p.offline", _(_NOT_OFFLINE[dom.boot.offline]))


def _notice(text: str, screen: str, name: str = "") -> Markup:
    return h(
        "div.notice.tappable" if name in _REMINDERS else "div.notice.tappable.bad",
        h("button", text, type="button", data_action="open", data_value=screen),
        name and icon_button(icon("x"), _("Dismiss"), "dismiss", name),
        data_notice=name or "failing",
    )
