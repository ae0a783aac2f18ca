import re
from io import BytesIO
from itertools import product
from pathlib import Path

from fontTools.pens.pointInsidePen import PointInsidePen
from fontTools.ttLib import TTFont

from mas.app.language.words import SUIT_SYMBOLS
from mas.tools.site.art import pips

ART = Path(__file__).parents[4] / "web/art"


def test_each_suit_is_a_solid_glyph_in_a_font_without_a_date():
    font = TTFont(BytesIO(pips.font(ART)))
    assert font["head"].created == font["head"].modified
    for symbol in SUIT_SYMBOLS:
        # The last two are where the shapes of a club overlap.
        for point in [(500, 360), (500, 450), (400, 260)]:
            pen = PointInsidePen(None, point)
            font.getGlyphSet()[font.getBestCmap()[ord(symbol)]].draw(pen)
            assert pen.getResult(), (symbol, point)


def test_each_number_card_gets_its_number_of_its_own_pips():
    font = TTFont(BytesIO(pips.font(ART)))
    names, table = font.getBestCmap(), font["GSUB"].table
    lookups = {f.FeatureTag: f.Feature.LookupListIndex[0] for f in table.FeatureList.FeatureRecord}
    rules = re.findall(r'rank-(.){--pips:"(\w+)"', pips.css(ART))
    assert len(rules) == 10
    for (rank, feature), symbol in product(rules, SUIT_SYMBOLS):
        pip = names[ord(symbol)]
        pattern = table.LookupList.Lookup[lookups[feature]].SubTable[0].mapping[pip]
        parts = [part.glyphName for part in font["glyf"][pattern].components]
        assert parts == [pip] * ("A23456789T".index(rank) + 1)
