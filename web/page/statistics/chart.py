"""The trend: how often a person has been mas lately, beside what chance would give."""

from collections.abc import Sequence
from itertools import pairwise

from mas.app.language.texts import _
from mas.app.language.words import percent
from mas.app.statistics.figures import Trend
from page.ui.markup import Markup, h


def chart(trend: Trend) -> Markup:
    """The lines stretch to the room there is; the labels are HTML, and follow the text size."""
    first, last = trend.points[0], trend.points[-1]
    highest = max(max(point.rate, point.chance) for point in trend.points)
    top = next(top for top in (0.4, 0.6, 0.8, 1.0) if highest <= top)
    across = [100 * (point.game - first.game) / (last.game - first.game) for point in trend.points]
    rates = [100 - 100 * point.rate / top for point in trend.points]
    chances = [100 - 100 * point.chance / top for point in trend.points]
    line = curve(across, rates)
    summary = _("Mas in {first} of the first {count} games, and {last} of the latest.").format(
        first=percent(first.rate), last=percent(last.rate), count=trend.window
    )
    return h(
        "div.trend",
        h("div.trend-scale", [h("span", percent(share)) for share in (top, top / 2, 0)]),
        h(
            "div.trend-plot",
            h(
                "svg",
                h("path.trend-grid", d="M0 0H100M0 50H100M0 100H100"),
                h("path.trend-area", d=f"{line}V100H0Z"),
                h("path.trend-chance", d=curve(across, chances)),
                h("path.trend-rate", d=line),
                viewBox="0 0 100 100",
                preserveAspectRatio="none",
            ),
            h("span.trend-now", style=f"top:{rates[-1]:.1f}%"),
        ),
        h(
            "div.trend-games",
            [h("span", _("Game {number}").format(number=point.game)) for point in (first, last)],
        ),
        role="img",
        aria_label=summary,
    )


def curve(across: Sequence[float], down: Sequence[float]) -> str:
    """A smooth path that is level at each point, so it never overshoots one."""
    path = f"M{across[0]:.1f} {down[0]:.1f}"
    for (x0, y0), (x1, y1) in pairwise(zip(across, down, strict=True)):
        middle = (x0 + x1) / 2
        path += f"C{middle:.1f} {y0:.1f} {middle:.1f} {y1:.1f} {x1:.1f} {y1:.1f}"
    return path
