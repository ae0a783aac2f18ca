"""The frame and the curves of the statistics' charts. Places are in percent, from the top left."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from page.ui.markup import Content, Markup, h


def chart(
    paths: Content, *, scale: Mapping[str, float], now: float, ends: Sequence[str], summary: str
) -> Markup:
    """The lines stretch to the room there is; the labels are HTML, and follow the text size."""
    grid = h("path.trend-grid", d="".join(f"M0 {down:.1f}H100" for down in scale.values()))
    plot = h("svg", grid, paths, viewBox="0 0 100 100", preserveAspectRatio="none")
    return h(
        "div.trend",
        h("div.trend-scale", [h("span", name, style=f"top:{scale[name]:.1f}%") for name in scale]),
        h("div.trend-plot", plot, h("span.trend-now", style=f"top:{now:.1f}%")),
        h("div.trend-games", [h("span", end) for end in ends]),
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
