"""The site's fonts and pictures, made from web/art and the pinned npm packages."""

import re
from pathlib import Path

from mas.tools.site.art import deck, icons, svg

FONTS = {
    "figtree.woff2": "@fontsource-variable/figtree/files/figtree-latin-wght-normal.woff2",
    "fraunces.woff2": "@fontsource/fraunces/files/fraunces-latin-600-normal.woff2",
}
# Each icon's size and styling. Launchers cut their own shape out of the last two.
APP_ICONS = {
    "icon-192.png": (192, "border-radius:22%"),
    "icon-512.png": (512, "border-radius:22%"),
    "icon-maskable-512.png": (512, "position:fixed;scale:.85;overflow:visible"),
    "apple-touch-icon.png": (180, ""),
}


def build(node_modules: Path, web: Path) -> dict[str, bytes]:
    """Every art file of the site, by name."""
    from mas.tools.site.art import pips  # fontTools is slow to import

    art = web / "art"
    sheets = [_inlined(art / "art.css"), icons.css(node_modules, web / "page"), pips.css(art)]
    return {
        "art.css": "\n".join(sheets).encode(),
        "cards.css": deck.css(node_modules, art).encode(),
        "favicon.svg": svg.load(art / "favicon.svg").encode(),
        **{name: (node_modules / source).read_bytes() for name, source in FONTS.items()},
        **{name: (art / name).read_bytes() for name in APP_ICONS},
    }


def _inlined(stylesheet: Path) -> str:
    return re.sub(
        r'url\("([\w-]+\.svg)"\)',
        lambda match: svg.css_url(svg.load(stylesheet.with_name(match[1]))),
        stylesheet.read_text("utf-8"),
    )
