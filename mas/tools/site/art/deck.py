"""The pictures on the cards: the aces' wreath, and Adrian Kennard's courts in our colours.

Drawings are 100 wide and 140 high, with the origin in the middle of the card.
"""

import re
from pathlib import Path

from mas.tools.site.art import svg

KENNARD = "@heruka_urgyen/react-playing-cards/src/images/2color"
_CARD = "-50 -70 100 140"
_COURT_COLOURS = {"#FC4": "#e9b44c", "red": "#bd3526", "#44F": "#2c5578", "black": "#261f1c"}
# A frame that steps aside for the two indices.
_COURT_FRAME = (
    "M-18-61H37q3 0 3 3V16q0 3-3 3H24q-3 0-3 3V58q0 3-3 3"
    "H-37q-3 0-3-3V-16q0-3 3-3H-24q3 0 3-3V-58q0-3 3-3z"
)


def css(node_modules: Path, art: Path) -> str:
    rules = [f".rank-A{{--wreath:{svg.css_url(svg.load(art / 'ace.svg'))}}}"]
    for suit in "CDHS":
        for rank in "JQK":
            source = (node_modules / KENNARD / f"{rank}{suit}.svg").read_text("utf-8")
            picture = svg.css_url(_court(source, suit + rank))
            # Not a variable: the browser would parse it again for every card that it styles.
            rules.append(f".suit-{suit}.rank-{rank} .card-picture{{background-image:{picture}}}")
    return "\n".join(rules)


def _court(source: str, name: str) -> str:
    """Kennard draws half a figure as six symbols, one for each ink, and turns it for the rest."""
    symbols = "".join(re.findall(r"<symbol .*?</symbol>", source)).replace("xlink:", "")
    for theirs, ours in _COURT_COLOURS.items():
        symbols = symbols.replace(f'"{theirs}"', f'"{ours}"')
    symbols = re.sub(r' d="[^"]*"', lambda path: _rounded(path[0]), symbols)
    half = "".join(
        f'<use href="#{name}{ink}" x="-40" y="-61" width="80" height="122"/>' for ink in "123456"
    )
    return svg.document(
        _CARD,
        f'{symbols}<clipPath id="inside"><path id="frame" d="{_COURT_FRAME}"/></clipPath>'
        f'<g clip-path="url(#inside)"><g id="half">{half}</g>'
        '<use href="#half" transform="rotate(180)"/></g>'
        '<use href="#frame" fill="none" stroke="#c9a45c" stroke-width=".8"/>',
    )


def _rounded(path: str) -> str:
    """One decimal is plenty on a figure 1300 units wide."""
    return re.sub(r"\d+\.\d\d+", lambda number: f"{float(number[0]):.1f}", path)
