"""Each player's risk of becoming mas, as bands that fill the height. It is also the scrubber."""

from collections.abc import Sequence
from itertools import accumulate

from mas.app.coaching.analysis import Analysis
from mas.app.language.texts import _
from page.ui.markup import Content, Markup, h

_MOST_POINTS = 120


def bands(risks: Sequence[Sequence[float]], last_step: int) -> Markup:
    """The picture of the steps that have been judged so far, first seat on top."""
    if not risks:
        return Markup()
    judged = len(risks) - 1
    steps = [*range(0, judged, last_step // _MOST_POINTS + 1), judged]
    across = [f"{1000 * step // max(last_step, 1)}," for step in steps]
    shapes = []
    for seat, edge in enumerate(zip(*(accumulate(risks[step]) for step in steps), strict=True)):
        points = " ".join([f"{x}{int(100.5 * y)}" for x, y in zip(across, edge, strict=True)])
        shapes.append(h("polygon", points=f"0,-2 {points} {across[-1]}-2", data_seat=seat))
    return h("svg", shapes[::-1], viewBox="0 0 1000 100", preserveAspectRatio="none")


def graph(picture: Markup, analysis: Analysis, step: int, spoken: str) -> Markup:
    last_step = len(analysis.moves)

    def at(step: int, height: float = 0) -> str:
        return f"--at:{step / max(last_step, 1):.4f};--height:{height:.2f}"

    marks: list[Content] = []
    for mistake in analysis.mistakes:
        if mistake.step + 1 >= len(analysis.risks):
            continue
        risks = analysis.risks[mistake.step + 1]
        middle = sum(risks[: mistake.seat]) + risks[mistake.seat] / 2
        marks.append(h("span.flaw", "?", style=at(mistake.step, middle), data_seat=mistake.seat))
    shedding = analysis.first_shedding_step
    layers = [
        h("div.bands", picture),
        bool(shedding) and h("span.divide", style=at(shedding or 0)),
        h("span.needle", style=at(step)),
        marks,
    ]
    return h(
        "div.graph",
        h("div.graph-picture", layers, aria_hidden=True),
        h(
            "input",
            type="range",
            min=0,
            max=last_step,
            value=step,
            aria_label=_("Move"),
            aria_valuetext=spoken,
        ),
    )
