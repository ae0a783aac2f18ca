"""A hint's best few moves, each with its risk."""

from mas.app.language.texts import _
from mas.app.language.words import move_text, percent
from mas.app.play.frames import Advice
from page.play.table_screen import TableDialog
from page.ui.markup import Markup, h
from page.ui.widgets import sheet, with_pips


class ComparedMoves(TableDialog):
    def render(self) -> Markup:
        note = self.view.frame.note
        rows = [
            h(
                "li",
                h("span.row-title", with_pips(move_text(move))),
                h("span.risk-bar", style=f"--rate:{risk}%"),
                h("strong", percent(risk / 100)),
            )
            for move, risk in (note.risks if isinstance(note, Advice) else ())
        ]
        about = _("Your risk of becoming mas after each move, judged by what you can know.")
        return sheet(_("Compare moves"), h("p.detail", about), h("ol.compared-moves", rows))
