from page.markup import h
from page.widgets import with_pips

HOSTILE = '"><img src=x onerror=alert(1)>&amp;'
ESCAPED = "&quot;&gt;&lt;img src=x onerror=alert(1)&gt;&amp;amp;"


def test_text_stays_text_in_content_and_attributes():
    assert h("p.a.b", [HOSTILE], title=HOSTILE) == f'<p class="a b" title="{ESCAPED}">{ESCAPED}</p>'
    assert with_pips(f"{HOSTILE} played 7–9♥").startswith(f"{ESCAPED} played <span")


def test_false_and_none_are_left_out_but_zero_is_not():
    element = h("b", 0, None, False, hidden=False, disabled=True, aria_pressed=False, data_n=0)
    assert element == '<b disabled aria-pressed="false" data-n="0">0</b>'
