"""What the start screen has to say about storage, working offline and updates."""

from typing import TYPE_CHECKING

from mas.app.texts import N_, _
from page import dom
from page.markup import Content, h
from page.widgets import button, icon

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


def notices(app: "Shell") -> Content:
    offline = dom.boot.offline
    return [
        app.library.store.failing
        and h("p.notice.bad", _("Storage is blocked or full, so games are not being saved.")),
        dom.boot.updateReady
        and h("p.notice", _("A new version is ready."), button(_("Update"), "update")),
        h("p.offline", icon("circle-check"), _("Ready offline"))
        if offline == "ready"
        else h("p.offline", _(_NOT_OFFLINE[offline])),
    ]
