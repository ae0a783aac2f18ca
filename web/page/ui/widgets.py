"""The parts that screens are made of. A tap on one calls the screen's `on_<action>(value)`."""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, ParamSpec, TypeVar

from mas.app.language.texts import _, language
from mas.app.language.words import SUIT_SYMBOLS, cards_spoken, rank_label, suit_name
from mas.app.seats import Player
from mas.engine.cards import SUIT_LETTERS, Card
from page.ui.markup import Content, Markup, h, join

_CARD_IN_TEXT = rf"((?:\b\w{{1,2}}–)?\b\w{{1,2}}[{SUIT_SYMBOLS}])"
_MOST_REMEMBERED = 128
_CONFETTI = 22

Arguments = ParamSpec("Arguments")
Drawn = TypeVar("Drawn")


def remembered(draw: Callable[Arguments, Drawn]) -> Callable[Arguments, Drawn]:
    """For a part that is drawn often, and depends only on its arguments and the language."""

    @lru_cache(maxsize=_MOST_REMEMBERED)
    def in_language(_language: object, /, *values: Any, **options: Any) -> Drawn:
        return draw(*values, **options)

    return lambda *values, **options: in_language(language(), *values, **options)


def icon(name: str) -> Markup:
    """A Lucide icon. Write the name as a literal: that is how the build finds it."""
    return h(f"span.icon.icon-{name}", aria_hidden=True)


def control(
    selector: str, label: Content, action: str, value: object = None, **more: Any
) -> Markup:
    """Anything that can be tapped. `selector` is its classes, each after a dot."""
    return h(
        f"button{selector}", label, type="button", data_action=action, data_value=value, **more
    )


def button(
    label: Content, action: str, value: object = None, *, look: str = "", **more: Any
) -> Markup:
    """`look` is "primary", "quiet", "danger" or empty, joined by dots."""
    return control(f".button.{look}" if look else ".button", label, action, value, **more)


@remembered
def icon_button(
    symbol: Markup, label: str, action: str, value: object = None, **more: Any
) -> Markup:
    return button(symbol, action, value, look="round", aria_label=label, title=label, **more)


def row(
    symbol: Content, title: Content, action: str, value: object = "", *, detail: Content = None
) -> Markup:
    """A full-width button in a list."""
    return control(".row", [symbol, _row_text(title, detail)], action, value)


def switch(title: str, on: bool, setting: str, detail: str = "", symbol: Content = None) -> Markup:
    """A row that turns one of the settings on and off."""
    label = [symbol, _row_text(title, detail), h("span.switch")]
    return control(".row", label, "toggle", setting, role="switch", aria_checked=on)


def _row_text(title: Content, detail: Content) -> Markup:
    return h("span.row-text", h("span.row-title", title), detail and h("span.detail", detail))


def large_print_switch(on: bool) -> Markup:
    return switch(_("Large print"), on, "large_print", symbol=icon("a-large-small"))


def choices(label: str, options: Mapping[str, Content], chosen: str, action: str) -> Markup:
    """One of a few, side by side."""
    buttons = [
        control("", options[key], action, key, aria_pressed=key == chosen) for key in options
    ]
    return h("div.choices", buttons, role="group", aria_label=label)


def text_field(**attributes: object) -> Markup:
    """With `data_enter`, the Enter key does that action."""
    return h("input", type="text", autocomplete="off", **attributes)


def name_field(name: str, label: str, limit: int, **more: object) -> Markup:
    more = {"placeholder": label, "aria_label": label, "data_action": "rename", **more}
    return text_field(value=name, maxlength=limit, dir="auto", enterkeyhint="done", **more)


def sheet(title: str, *content: Content, footer: Content = None) -> Markup:
    """The inside of a dialog: a title, a close button and content that may scroll."""
    close = icon_button(icon("x"), _("Close"), "back")
    head = h("div.sheet-head", h("h2", title, tabindex=-1, autofocus=True), close)
    body = h("div.sheet-body", content, tabindex=0, role="group", aria_label=title)
    return join([head, body, footer and h("div.sheet-foot", footer)])


def page_head(title: str, aside: Content = None) -> Markup:
    """The top of a screen that the start screen leads to."""
    return h(
        "div.page-head",
        icon_button(icon("arrow-left"), _("Start screen"), "back"),
        h("h1", title, tabindex=-1),
        aside,
    )


def avatar(player: Player, *, hat: bool = False, mood: str | None = None) -> Markup:
    """`mood` is one of those in web/art/moods.svg. Nobody smiles under the hat."""
    inside = None if player.face is not None else player.initial or icon("user-round")
    return h(
        "span.avatar",
        inside,
        hat and h("span.mas-hat"),
        data_face=player.face,
        data_mood="glum" if hat else mood,
        data_seat=player.seat,
        style=player.face is not None and f"--face:{player.face}",
        aria_hidden=True,
    )


def named(player: Player) -> Content:
    return [avatar(player), h("span.name", player.name)]


@remembered
def card_face(card: int) -> Markup:
    """The inside of a face-up card; css/10-card.css draws it."""
    code, label = str(Card(card)), rank_label(Card(card).rank)
    index = h("span.card-wide" if len(label) > 1 else "span.card-rank", label)
    return h(
        f"span.card-face.suit-{code[1]}.rank-{code[0]}" + ".card-court" * (code[0] in "JQK"),
        code[0] == "A" and h("span.card-wreath"),
        h("span.card-picture"),
        h("span.card-index", index),
        h("span.card-index.turned", index),
        aria_hidden=True,
    )


def card(value: int, look: str = "") -> Markup:
    """A face-up card that can't be tapped; `look` is its classes, joined by dots."""
    return h(
        f"span.card.{look}" if look else "span.card",
        card_face(value),
        data_card=str(Card(value)),
        role="img",
        aria_label=cards_spoken(value),
    )


def card_back() -> Markup:
    return h("span.card.back")


def confetti() -> Markup:
    """A shower of pips, for someone who got away."""
    pips = (
        h("span.suit", data_suit=SUIT_LETTERS[at % 4], style=f"--at:{at};--late:{at**3 % 23 // 2}")
        for at in range(_CONFETTI)
    )
    return h("div.confetti", pips, aria_hidden=True, style=f"--count:{_CONFETTI}")


def pip(suit: int) -> Markup:
    return h("span.suit", data_suit=SUIT_LETTERS[suit], role="img", aria_label=suit_name(suit))


def with_pips(text: str) -> Markup:
    """A sentence in which "7–9♥" is set like a card's index."""
    parts: list[Content] = [*re.split(_CARD_IN_TEXT, text)]
    for index in range(1, len(parts), 2):
        named = str(parts[index])
        suit = SUIT_SYMBOLS.index(named[-1])
        parts[index] = h(f"span.named-card.suit-{SUIT_LETTERS[suit]}", named[:-1], pip(suit))
    return join(parts)
