"""The start screen's way to the ladder. The build renders it too, so it needs no browser."""

from collections.abc import Collection

from mas.app.ladder.villagers import next_rung, player_of
from mas.app.language.texts import _
from mas.bots.ladder import RUNGS
from page.shell import routes
from page.ui.markup import Markup, h
from page.ui.widgets import avatar, control, icon


def teaser(beaten: Collection[str]) -> Markup:
    rung = next_rung(beaten)
    news = _("Next: {name}").format(name=rung.name) if rung else _("Champion!")
    steps = [
        h("i.beaten" if each.level in beaten else "i", style=f"--place:{place}")
        for place, each in enumerate(RUNGS)
    ]
    face = avatar(player_of(rung)) if rung else icon("trophy")
    words = h("span.row-title", _("The ladder")), h("span.detail", news)
    return control(".ladder-teaser", [face, words, h("span.rungs", steps)], "open", routes.ladder)
