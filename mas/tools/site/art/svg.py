"""SVG drawings as self-contained text and as CSS values."""

import re
from pathlib import Path
from urllib.parse import quote

_OTHER_FILE = re.compile(r'(?<=href=")[\w-]+\.svg(?=#)')


def load(path: Path) -> str:
    """The drawing, with the parts that it uses from other files: an image may not fetch them."""
    drawing = path.read_text("utf-8")
    included: set[str] = set()
    while missing := set(_OTHER_FILE.findall(drawing)) - included:
        parts = "".join(contents(path.with_name(name)) for name in sorted(missing))
        drawing = drawing.replace("</svg>", f"<defs>{parts}</defs></svg>")
        included |= missing
    return _OTHER_FILE.sub("", drawing)


def contents(path: Path) -> str:
    """What stands inside the file's root element."""
    return path.read_text("utf-8").partition(">")[2].rpartition("</svg>")[0]


def document(view_box: str, body: str) -> str:
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view_box}">{body}</svg>'


def css_url(drawing: str) -> str:
    """A data URI, percent-encoded since that compresses far better than base64."""
    compact = " ".join(re.sub(r"<!--.*?-->", "", drawing, flags=re.DOTALL).split())
    encoded = quote(compact.replace("> <", "><").replace('"', "'"), safe=" '=/:,()<>")
    return f'url("data:image/svg+xml,{encoded}")'
