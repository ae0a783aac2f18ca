"""The four pips as a font. A browser paints a letter many times faster than a masked picture."""

from io import BytesIO
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.svgLib.path import SVGPath

_SUITS = {"♣": "c", "♦": "d", "♥": "h", "♠": "s"}
# A drawing is 100 square and fills the em, a part of which lies below the baseline.
_EM, _DESCENT = 1000, 140
_ASCENT = _EM - _DESCENT
_TO_FONT_UNITS = (_EM / 100, 0, 0, -_EM / 100, 0, _ASCENT)


def build(art: Path) -> bytes:
    """A WOFF file, the same on every run."""
    pens = {".notdef": TTGlyphPen(None)}
    pens |= {name: _drawn(art / f"pip-{name}.svg") for name in _SUITS.values()}
    builder = FontBuilder(_EM)
    builder.updateHead(created=0, modified=0)
    builder.setupGlyphOrder(list(pens))
    builder.setupCharacterMap({ord(symbol): name for symbol, name in _SUITS.items()})
    builder.setupGlyf({name: pen.glyph() for name, pen in pens.items()})
    glyphs = builder.font["glyf"]
    builder.setupHorizontalMetrics({name: (_EM, glyphs[name].xMin) for name in pens})
    builder.setupHorizontalHeader(ascent=_ASCENT, descent=-_DESCENT)
    builder.setupNameTable({"familyName": "Mas Suits", "styleName": "Regular"})
    builder.setupOS2(
        sTypoAscender=_ASCENT, sTypoDescender=-_DESCENT, usWinAscent=_ASCENT, usWinDescent=_DESCENT
    )
    builder.setupPost()
    builder.font.flavor = "woff"
    builder.save(file := BytesIO())
    return file.getvalue()


def _drawn(drawing: Path) -> TTGlyphPen:
    pen = TTGlyphPen(None)
    SVGPath(drawing, transform=_TO_FONT_UNITS).draw(Cu2QuPen(pen, max_err=0.5))
    return pen
