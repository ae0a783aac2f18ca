from io import BytesIO
from pathlib import Path

from fontTools.pens.pointInsidePen import PointInsidePen
from fontTools.ttLib import TTFont

from mas.app.words import SUIT_SYMBOLS
from mas.tools.site.art import suit_font


def test_each_suit_is_a_solid_glyph_in_a_font_without_a_date():
    font = TTFont(BytesIO(suit_font.build(Path(__file__).parents[2] / "web/art")))
    assert font["head"].created == font["head"].modified
    for symbol in SUIT_SYMBOLS:
        # The last two are where the shapes of a club overlap.
        for point in [(500, 360), (500, 450), (400, 260)]:
            pen = PointInsidePen(None, point)
            font.getGlyphSet()[font.getBestCmap()[ord(symbol)]].draw(pen)
            assert pen.getResult(), (symbol, point)
