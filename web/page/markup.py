"""HTML from Python. Plain strings are always escaped, so users' text stays text."""

from collections.abc import Iterable

_VOID = frozenset({"input", "br", "hr", "img"})


class Markup(str):
    """HTML that is safe to insert as it is."""

    __slots__ = ()


Content = str | int | Iterable["Content"] | None


def escape(text: str) -> str:
    return (
        text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace('"', "&quot;")
    )


def abridge(html: str, shown: str) -> str:
    """Stand-ins for the hand's cards that are already shown: they are most of a table's HTML."""
    same = set(shown.split("</button>"))
    parts = html.split("</button>")
    for index, part in enumerate(parts):
        if part.startswith('<button class="card') and part in same:
            key = part.partition(' id="')[2].partition('"')[0]
            parts[index] = f'<button id="{key}" data-same>'
    return "</button>".join(parts)


def join(content: Content) -> Markup:
    """Flatten content. None and False are left out, so `condition and h(…)` works."""
    if isinstance(content, Markup):
        return content
    if content is None or content is False:
        return Markup()
    if isinstance(content, str | int):
        return Markup(escape(str(content)))
    return Markup("".join([join(part) for part in content]))


def h(selector: str, *content: Content, **attributes: str | float | bool | None) -> Markup:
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
