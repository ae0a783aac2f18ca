"""Whatever a browser does to a page on its user's behalf, the cards stay true and readable."""

from io import BytesIO

from PIL import Image

from e2e.hosts import serving

# The style sheets' own parts, in place of the app: a card, a card named in a text, and a turn.
SAMPLES = """<main class="cloth" style="--cw: 100px">
  <span class="card" id="five"><span class="card-face suit-H rank-5"><span class="card-picture"></span></span></span>
  <span class="card" id="club"><span class="card-face suit-C rank-5"><span class="card-picture"></span></span></span>
  <span class="named-card suit-S">4<span class="suit" data-suit="S"></span></span>
  <span class="icon" style="-webkit-mask: none"></span>
  <p id="idle">A</p><p id="due" aria-current="true">A</p>
</main>"""
PAPER, RED, BLACK = (255, 252, 244), (192, 31, 36), (32, 28, 28)


def show_samples(page):
    page.evaluate("(html) => document.body.innerHTML = html", SAMPLES)
    page.evaluate("document.body.offsetWidth, document.fonts.ready.then(() => {})")


def picture(page, selector):
    return Image.open(BytesIO(page.locator(selector).screenshot())).convert("RGB")


def colours(page, selector):
    return {colour for _count, colour in picture(page, selector).getcolors(1 << 16)}


def darken(page):
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    page.evaluate("dispatchEvent(new Event('focus'))")


def test_a_browser_that_darkens_pages_leaves_the_cards_alone(open_page):
    page = open_page(color_scheme="dark")
    show_samples(page)
    darken(page)
    for theme in ("auto", "light", "dark"):
        page.evaluate("(theme) => document.documentElement.dataset.theme = theme", theme)
        assert colours(page, "#club") >= {PAPER, BLACK}, theme


def test_one_that_ignores_the_opt_out_still_shows_light_cards_and_icons(open_page):
    page = open_page(color_scheme="light")  # With this, Chromium darkens whatever a page says.
    show_samples(page)
    darken(page)
    club, five = picture(page, "#club"), picture(page, "#five")
    assert max(club.getpixel((50, 70))) < 70 and min(club.getpixel((12, 70))) > 220
    red, green, blue = five.getpixel((50, 70))
    assert red > 150 and max(green, blue) < 90
    assert min(picture(page, ".icon").getpixel((5, 5))) > 180


def test_forced_colours_keep_the_suits_and_the_turn(open_page):
    page = open_page(forced_colors="active", color_scheme="dark")
    show_samples(page)
    assert colours(page, "#five") >= {PAPER, RED}
    assert colours(page, ".named-card") >= {PAPER, BLACK}
    assert picture(page, "#due").getpixel((100, 1)) != picture(page, "#idle").getpixel((100, 1))


def test_a_card_has_its_pips_with_web_fonts_and_one_large_pip_without(
    site, page, open_page, problems
):
    corner_pip, beside_the_middle = (38, 43), (57, 66)
    show_samples(page)
    assert picture(page, "#five").getpixel(corner_pip) == RED

    problems.allow("font-src")
    refusing = site["_headers"].replace(b"font-src 'self' data:", b"font-src 'none'")
    with serving(site | {"_headers": refusing}) as server:
        page = open_page(server.url)
        show_samples(page)
        assert picture(page, "#five").getpixel(corner_pip) == PAPER
        assert picture(page, "#five").getpixel(beside_the_middle) == RED  # A box is hollow.
