import re
from itertools import product
from pathlib import Path

import pytest

from mas.tools.site.art import deck

COURT = '<svg><symbol id="{}"><path fill="red" d="m1.26,2.5"/></symbol><use href="#index"/></svg>'


@pytest.fixture(scope="module")
def rules(tmp_path_factory):
    node_modules = tmp_path_factory.mktemp("node_modules")
    courts = node_modules / deck.KENNARD
    courts.mkdir(parents=True)
    for rank, suit in product("JQK", "CDHS"):
        (courts / f"{rank}{suit}.svg").write_text(COURT.format(f"{suit}{rank}1"))
    css = deck.css(node_modules, Path(__file__).parents[4] / "web/art")
    return {rank + suit: rule for suit, rank, rule in re.findall(r"suit-(.)\.rank-(.)(.*)", css)}


def test_a_court_is_its_own_figure_recoloured_and_without_the_stock_index(rules):
    assert "<symbol id='HQ1'><path fill='%23bd3526' d='m1.3,2.5'/>" in rules["QH"]
    assert "index" not in rules["QH"]
