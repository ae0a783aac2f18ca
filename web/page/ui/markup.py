"""HTML from Python. Plain strings are always escaped, so users' text stays text."""

from collections.abc import Iterable

_VOID = frozenset({"input", "br", "hr", "img"})
_EDGE = "<!---->"


class Markup(str):
    """HTML that is safe to insert as it is."""

    __slots__ = ()


Content = str | int | Iterable["Content"] | None


def escape(text: str) -> str:
    return (
        text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace('"', "&quot;")
    )


def join(content: Content) -> Markup:
    """Flatten content. None and False are left out, so `condition and h(…)` works."""
    if isinstance(content, Markup):
        return content
    if content is None or content is False:
        return Markup()
    if isinstance(content, str | int):
        return Markup(escape(str(content)))
    return Markup("".join([join(part) for part in content]))


def h(selector: str, *content: Content, **attributes: object) -> Markup:
    """An element: `h("p.note", "Hello", data_seat=2)`. None and False drop an attribute."""
    tag, _dot, classes = selector.partition(".")
    opening = f'<{tag} class="{classes.replace(".", " ")}"' if classes else f"<{tag}"
    for name, value in attributes.items():
        name = name.rstrip("_").replace("_", "-")
        if isinstance(value, bool) and name.startswith("aria-"):
            opening += f' {name}="{str(value).lower()}"'
        elif value is True:
            opening += f" {name}"
        elif value is not None and value is not False:
            opening += f' {name}="{escape(str(value))}"'
    return Markup(f"{opening}>" if tag in _VOID else f"{opening}>{join(content)}</{tag}>")


def steady(element: Markup) -> Markup:
    """Mark an element, with an `id` and no marked one inside, that most renders leave as it is."""
    return Markup(f"{_EDGE}{element}{_EDGE}")


def abridge(html: str, shown: str) -> str:
    """Put empty stand-ins for the steady elements that are already shown, to spare the browser."""
    same = set(shown.split(_EDGE)[1::2])
    parts = html.split(_EDGE)
    parts[1::2] = [_stand_in(part) if part in same else part for part in parts[1::2]]
    return "".join(parts)


def _stand_in(element: str) -> str:
    tag = element[1 : element.index(" ")]
    key = element.partition(' id="')[2].partition('"')[0]
    return f'<{tag} id="{key}" data-same></{tag}>'
