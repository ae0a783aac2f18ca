"""A CSS mask for each Lucide icon that the page's sources ask for."""

import re
from pathlib import Path

from mas.tools.site.art import svg

_CALL = re.compile(r"""\bicon\(\s*["']([^"']+)["']""")


def css(node_modules: Path, page: Path) -> str:
    users = {
        name: source
        for source in page.rglob("*.py")
        for name in _CALL.findall(source.read_text("utf-8"))
    }
    rules = []
    for name, source in sorted(users.items()):
        drawing = node_modules / "lucide-static" / "icons" / f"{name}.svg"
        if not drawing.is_file():
            raise ValueError(f'{source} asks for the icon "{name}", which Lucide does not have')
        mask = svg.css_url(drawing.read_text("utf-8"))
        rules.append(f".icon-{name}{{-webkit-mask-image:{mask}}}\n")
    return "".join(rules)
