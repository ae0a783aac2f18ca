"""SVG drawings as self-contained text and as CSS values."""

from pathlib import Path
from urllib.parse import quote
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

_NAMESPACE = "http://www.w3.org/2000/svg"


def load(path: Path) -> str:
    """The drawing, with a copy of each part in place of its `<use>`.

    An image may not fetch other files, and a browser is slow to follow one `<use>` to the next.
    """
    drawing = _expanded(_parsed(path), path)
    return ElementTree.tostring(drawing, "unicode").replace("<svg", f'<svg xmlns="{_NAMESPACE}"', 1)


def contents(path: Path) -> str:
    """What stands inside the file's root element."""
    return "".join(ElementTree.tostring(part, "unicode").strip() for part in _parsed(path))


def _parsed(path: Path) -> Element:
    return ElementTree.fromstring(path.read_text("utf-8").replace(f'xmlns="{_NAMESPACE}"', ""))


def _expanded(element: Element, path: Path) -> Element:
    tag, children = element.tag, [child for child in element if child.tag != "defs"]
    if tag == "use":
        file, _, name = element.attrib["href"].partition("#")
        path = path.with_name(file or path.name)
        tag, (part,) = "g", _parsed(path).findall(f".//*[@id='{name}']")
        children = [part]
    copy = Element(tag, {key: value for key, value in element.items() if key not in ("id", "href")})
    copy.extend(_expanded(child, path) for child in children)
    return copy


def document(view_box: str, body: str) -> str:
    return f'<svg xmlns="{_NAMESPACE}" viewBox="{view_box}">{body}</svg>'


def css_url(drawing: str) -> str:
    """A data URI, percent-encoded since that compresses far better than base64."""
    compact = " ".join(drawing.split()).replace(" />", "/>")
    encoded = quote(compact.replace("> <", "><").replace('"', "'"), safe=" '=/:,()<>")
    return f'url("data:image/svg+xml,{encoded}")'
