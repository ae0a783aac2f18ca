from page.ui.markup import abridge, h, steady
from page.ui.widgets import with_pips

HOSTILE = '"><img src=x onerror=alert(1)>&amp;'
ESCAPED = "&quot;&gt;&lt;img src=x onerror=alert(1)&gt;&amp;amp;"


def test_text_stays_text_in_content_and_attributes():
    assert h("p.a.b", [HOSTILE], title=HOSTILE) == f'<p class="a b" title="{ESCAPED}">{ESCAPED}</p>'
    assert with_pips(f"{HOSTILE} played 7–9♥").startswith(f"{ESCAPED} played <span")


def test_false_and_none_are_left_out_but_zero_is_not():
    element = h("b", 0, None, False, hidden=False, disabled=True, aria_pressed=False, data_n=0)
    assert element == '<b disabled aria-pressed="false" data-n="0">0</b>'


def test_only_steady_elements_that_are_already_shown_are_abridged():
    def hand(*raised):
        cards = [
            steady(h("button.card", n, id=f"c{n}", aria_pressed=n in raised)) for n in range(3)
        ]
        return h("div", cards, h("button.button", "Play"))

    assert "data-same" not in abridge(hand(1), "")
    short = abridge(hand(1), hand())
    assert '<button id="c2" data-same></button>' in short
    assert 'id="c1" aria-pressed="true">1</button>' in short
    assert "Play" in short
