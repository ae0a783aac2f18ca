"""A hint's best few moves, each with its risk."""

from mas.app.language.texts import _
from mas.app.language.words import move_text, percent
from mas.app.play.frames import Advice
from page.shell.screen import Dialog
from page.ui.markup import Markup, h
from page.ui.widgets import sheet, with_pips


class ComparedMoves(Dialog):
    async def load(self, advice: Advice) -> None:
        self._risks = advice.risks

    def render(self) -> Markup:
        rows = [
            h(
                "li",
                h("span.row-title", with_pips(move_text(move))),
                h("span.risk-bar", style=f"--rate:{risk}%"),
                h("strong", percent(risk / 100)),
            )
            for move, risk in self._risks
        ]
        about = _("Your risk of becoming mas after each move, judged by what you can know.")
        return sheet(_("Compare moves"), h("p.detail", about), h("ol.compared-moves", rows))
