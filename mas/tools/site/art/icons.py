"""The Lucide icons that the page's sources ask for, side by side in one CSS mask.

A browser takes a millisecond to set up each SVG picture, however small it is.
"""

import re
from pathlib import Path

from mas.tools.site.art import svg

_CALL = re.compile(r"""\bicon\(\s*["']([^"']+)["']""")
_SIZE = 24
_PEN = 'fill="none" stroke="#000" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"'


def css(node_modules: Path, page: Path) -> str:
    users = {
        name: source
        for source in page.rglob("*.py")
        for name in _CALL.findall(source.read_text("utf-8"))
    }
    rules, drawings = [], []
    for place, (name, source) in enumerate(sorted(users.items())):
        file = node_modules / "lucide-static" / "icons" / f"{name}.svg"
        if not file.is_file():
            raise ValueError(f'{source} asks for the icon "{name}", which Lucide does not have')
        drawings.append(f'<g transform="translate({place * _SIZE})">{svg.contents(file)}</g>')
        rules.append(f".icon-{name}{{--icon:{place}}}\n")
    row = svg.document(f"0 0 {len(users) * _SIZE} {_SIZE}", f"<g {_PEN}>{''.join(drawings)}</g>")
    # Or a box that is rounded to a pixel off square would shift the row by whole icons.
    row = row.replace("<svg", '<svg preserveAspectRatio="none"')
    # Longhands: with a variable in it, the browser would parse the picture again for every icon.
    mask = (
        f"-webkit-mask-image:{svg.css_url(row)};-webkit-mask-size:{len(users)}00% 100%;"
        f"-webkit-mask-position:calc(var(--icon) * 100% / {len(users) - 1}) 0"
    )
    return f".icon{{{mask}}}\n" + "".join(rules)
