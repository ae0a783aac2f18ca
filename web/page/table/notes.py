"""What the controller has to say above the hand: a hint, or that a puzzle is lost."""

from mas.app.language.texts import _
from mas.app.language.words import move_text
from mas.app.play.claims import reason_text
from mas.app.play.frames import Advice, Note
from mas.engine.moves import DONE
from page.table.view import View
from page.ui.markup import Content, h
from page.ui.widgets import button, icon, icon_button, with_pips


def thinking() -> Content:
    return _hint(h("span.thinking", _("Thinking…")))


def show(view: View, note: Note) -> None:
    if not isinstance(note, Advice):
        view.note = _slipped
    elif view.turn:
        view.turn.selected, view.refused = 0 if note.move == DONE else note.move, 0
        view.note = lambda: _advice(view, note)


def _slipped() -> Content:
    text = _("The win has slipped away. Play on to see why.")
    return [h("p.slipped", text), button(_("Try again"), "try_again")]


def _advice(view: View, advice: Advice) -> Content:
    reason = with_pips(reason_text(advice.reason, view.players))
    return [
        _hint(h("b", with_pips(move_text(advice.move)), ":"), " ", reason),
        len(advice.risks) > 1
        and icon_button(icon("list-ordered"), _("Compare moves"), "open", "compared_moves"),
    ]


def _hint(*content: str) -> Content:
    return [icon("lightbulb"), h("p.hint", content)]
