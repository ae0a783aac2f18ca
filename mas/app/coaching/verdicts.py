"""An analysis in words, for the page and the command line alike."""

from collections.abc import Sequence

from mas.app.coaching.mistakes import Mistake
from mas.app.language import words
from mas.app.language.texts import _
from mas.app.play.claims import reason_text
from mas.app.seats import Player


def percent(risk: float, *, certain: bool = False) -> str:
    """An estimate never reads as 0 or 100."""
    return words.percent(risk if certain else min(max(risk, 0.01), 0.99))


def damage(mistake: Mistake) -> str:
    if mistake.proved:
        return _("Threw away a forced win")
    return _("{points} points of needless risk").format(points=round(100 * mistake.cost))


def advice(mistake: Mistake, players: Sequence[Player]) -> str:
    return _("Better: {move}. {reason}").format(
        move=words.move_text(mistake.better), reason=reason_text(mistake.reason, players)
    )
