"""The pips as a font: a browser loads and paints a letter many times faster than a picture.

It has the four suits. A number card's whole pattern of pips is a stylistic variant of its suit, so
that a browser that refuses the font still shows one large pip.
"""

from base64 import b64encode
from io import BytesIO
from itertools import product
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.svgLib.path import SVGPath

_SUITS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}

# Drawings are 100 wide, and so is the em. A part of it lies below the baseline.
_EM, _DESCENT = 1000, 140
_UNIT, _ASCENT = _EM // 100, _EM - _DESCENT
_MIDDLE_X, _MIDDLE_Y = _EM // 2, _EM // 2 - _DESCENT
_CARD_EMS = 2  # a card is 100 wide and 140 high in the patterns, and this many ems wide on the page
_OVERHANG = (70 * _CARD_EMS - 50) * _UNIT

_COLUMN = 12
# For each rank: the size of a pip, and the heights of its pairs of pips and of its single pips.
_PATTERNS: dict[str, tuple[int, tuple[int, ...], tuple[int, ...]]] = {
    "A": (44, (), (0,)),
    "2": (27, (), (-32, 32)),
    "3": (27, (), (-36, 0, 36)),
    "4": (20, (-27, 27), ()),
    "5": (20, (-27, 27), (0,)),
    "6": (20, (-42, 0, 42), ()),
    "7": (20, (-44, 0, 44), (-22,)),
    "8": (20, (-44, 0, 44), (-22, 22)),
    "9": (20, (-48, -20, 20, 48), (0,)),
    "T": (20, (-52, -13, 13, 52), (-33, 33)),
}
_FEATURES = {rank: f"ss{number:02}" for number, rank in enumerate(_PATTERNS, 1)}


def css(art: Path) -> str:
    """The font, inlined so that no card is seen without its suit, and each rank's variant."""
    source = f"url(data:font/woff;base64,{b64encode(font(art)).decode()})"
    rules = [f'@font-face{{font-family:"Mas Suits";src:{source}}}']
    rules += (f'.rank-{rank}{{--pips:"{feature}"}}' for rank, feature in _FEATURES.items())
    return "\n".join(rules)


def font(art: Path) -> bytes:
    """A WOFF file, the same on every run."""
    pens = {".notdef": TTGlyphPen(None)}
    pens |= {suit: _pip(art / f"pip-{suit.lower()}.svg") for suit in _SUITS}
    pens |= {suit + rank: _pattern(rank, suit) for rank, suit in product(_PATTERNS, _SUITS)}
    builder = FontBuilder(_EM)
    builder.updateHead(created=0, modified=0)
    builder.setupGlyphOrder(list(pens))
    builder.setupCharacterMap({ord(symbol): suit for suit, symbol in _SUITS.items()})
    builder.setupGlyf({name: pen.glyph() for name, pen in pens.items()})
    glyphs = builder.font["glyf"]
    builder.setupHorizontalMetrics({name: (_EM, glyphs[name].xMin) for name in pens})
    builder.setupHorizontalHeader(ascent=_ASCENT, descent=-_DESCENT)
    builder.setupNameTable({"familyName": "Mas Suits", "styleName": "Regular"})
    builder.setupOS2(
        sTypoAscender=_ASCENT,
        sTypoDescender=-_DESCENT,
        usWinAscent=_ASCENT + _OVERHANG,
        usWinDescent=_DESCENT + _OVERHANG,
    )
    builder.setupPost()
    features = ["languagesystem DFLT dflt; languagesystem latn dflt;"]
    for rank, feature in _FEATURES.items():
        swaps = " ".join(f"sub {suit} by {suit}{rank};" for suit in _SUITS)
        features.append(f"feature {feature} {{ {swaps} }} {feature};")
    builder.addOpenTypeFeatures("\n".join(features))
    builder.font.flavor = "woff"
    builder.save(file := BytesIO())
    return file.getvalue()


def _pip(drawing: Path) -> TTGlyphPen:
    pen = TTGlyphPen(None)
    upright = (_UNIT, 0, 0, -_UNIT, 0, _ASCENT)
    SVGPath(drawing, transform=upright).draw(Cu2QuPen(pen, max_err=0.5))
    return pen


def _pattern(rank: str, suit: str) -> TTGlyphPen:
    """The pips below the middle are upside down."""
    size, pairs, singles = _PATTERNS[rank]
    pen = TTGlyphPen(_SUITS)
    for x, y in [*product((-_COLUMN, _COLUMN), pairs), *product([0], singles)]:
        scale, unit = _CARD_EMS * (-size if y > 0 else size) / 100, _CARD_EMS * _UNIT
        across, up = _MIDDLE_X * (1 - scale) + x * unit, _MIDDLE_Y * (1 - scale) - y * unit
        pen.addComponent(suit, (scale, 0, 0, scale, across, up))
    return pen
