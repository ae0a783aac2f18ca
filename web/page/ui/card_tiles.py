"""Many cards in little room: each is cut down to its index, and a suit stays on one line."""

from collections.abc import Mapping

from mas.app.language.texts import _
from mas.app.seats import Player
from mas.engine.cards import RANKS, SUITS, each
from page.ui.markup import Content, Markup, h
from page.ui.widgets import card, named


def by_suit(cards: int, trump: int | None, looks: Mapping[str, int] | None = None) -> Content:
    """Trumps come last. `looks` says which cards get which CSS class."""
    suits = sorted(range(4), key=lambda suit: suit == trump)
    looks = {"trump": 0 if trump is None else SUITS[trump], **(looks or {})}
    return [_group(list(each(cards & SUITS[suit])), looks) for suit in suits]


def hand(cards: int, trump: int | None, looks: Mapping[str, int] | None = None) -> Content:
    """By rank until there is a trump, since suits don't matter before."""
    if trump is not None:
        return by_suit(cards, trump, looks)
    return _group([one for rank in RANKS for one in each(cards & rank)], looks or {})


def face_down(count: int) -> Content:
    label = _("Unknown cards: {count}").format(count=count)
    return count > 0 and h("span.unknown-cards", f"? × {count}", role="img", aria_label=label)


def pile(cards: int) -> Content:
    """What a seat has collected, set apart from its hand."""
    return cards > 0 and [
        h("small.pile-label", _("pile")),
        by_suit(cards, None, {"piled": cards}),
    ]


def seat_row(player: Player, detail: Content, *cards: Content, due: bool = False) -> Markup:
    return h(
        "li.tile-row",
        h("span.who", named(player), h("span.figure", detail)),
        h("span.card-tiles", cards),
        data_seat=player.seat,
        aria_current=due or None,
    )


def _group(cards: list[int], looks: Mapping[str, int]) -> Content:
    faces = [card(one, ".".join(name for name in looks if looks[name] & one)) for one in cards]
    return bool(cards) and h("span.tile-group", faces)
