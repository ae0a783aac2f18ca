"""A link as a QR code, as large as the screen allows."""

from mas.app.language.texts import _
from mas.app.sharing.qr import qr_svg
from page.shell.screen import Dialog
from page.ui.markup import Markup, h
from page.ui.widgets import sheet


class Qr(Dialog):
    async def load(self, url: str) -> None:
        self._svg = Markup(qr_svg(url))

    def render(self) -> Markup:
        return sheet(
            _("QR code"),
            h("div.qr", self._svg, role="img", aria_label=_("QR code of the link")),
            h("p.detail.qr-help", _("Point the other phone’s camera at the code.")),
        )
