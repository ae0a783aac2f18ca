"""The public part of the table as HTML: the supply, and each seat with its plays before it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mas.app.language.texts import _, ngettext, pgettext
from mas.app.play.scene import Scene
from mas.app.seats import Player
from mas.engine.cards import each
from mas.engine.state import COLLECT, cards_on
from page.ui.markup import Content, Markup, h
from page.ui.widgets import avatar, card, card_back, icon, named, pip, remembered

_MOST_ROOMY_SEATS = 4
_SIXTHS = 6
# Round the table, clockwise from one's own seat: its side, and its first and last sixth of that.
_RINGS = {
    2: (("near", 2, 5), ("far", 2, 5)),
    3: (("near", 2, 5), ("far", 1, 3), ("far", 4, 6)),
    4: (("near", 2, 5), ("far", 1, 2), ("far", 3, 4), ("far", 5, 6)),
    5: (("near", 3, 4), ("near", 1, 2), ("far", 1, 3), ("far", 4, 6), ("near", 5, 6)),
    6: (
        *(("near", 3, 4), ("near", 1, 2)),
        *(("far", 1, 2), ("far", 3, 4), ("far", 5, 6)),
        ("near", 5, 6),
    ),
}


class Presence(NamedTuple):
    """How a player is at the table, apart from their cards."""

    mood: str | None = None
    remark: str = ""
    missing: bool = False


@remembered
def supply(scene: Scene) -> Markup:
    """The stock and any tied cards while collecting; then the trump, and when the table clears."""
    heaps: list[Content]
    if scene.phase == COLLECT:
        tied = cards_on(scene.table[: scene.round_start]).bit_count()
        heaps = [
            _heap("stock", _("Stock"), scene.stock_size),
            tied > 0 and _heap("pot", _("At stake"), tied),
        ]
    else:
        assert scene.trump is not None
        trump = [h("span.trump-pip", pip(scene.trump)), h("b.heap-label", _("Trump"))]
        heaps = [h("li.heap.trump", trump, data_anchor="trump"), _countdown(scene)]
    if scene.rules.reserve:
        heaps.append(_heap("reserve", _("Reserve"), scene.reserve_size))
    return h("div.supply", h("ul.heaps", heaps, data_heaps=sum(map(bool, heaps))))


def heap(count: int, anchor: str | None = None) -> Markup:
    return h("span.stack", card_back() if count else h("span.card.gap"), data_anchor=anchor)


def _heap(name: str, label: str, count: int) -> Markup:
    text = h("span.heap-text", h("span.heap-label", label), " ", h("b", count))
    return h(f"li.heap.{name}", heap(count, name), text)


def _countdown(scene: Scene) -> Content:
    size = scene.trick_size or sum(size > 0 for size in scene.hand_sizes)
    left = size - len(scene.table)
    marks = [h("i.laid" if at < len(scene.table) else "i") for at in range(size)]
    words = ngettext("{count} play to clear", "{count} plays to clear", left).format(count=left)
    return scene.loser is None and h(
        "li.heap.countdown",
        h("span.marks", marks),
        h("span.heap-label", words if left else _("Cleared")),
        data_anchor="discards",
    )


@remembered
def seating(
    scene: Scene,
    players: Sequence[Player],
    presences: Sequence[Presence],
    marked: int,
    *,
    first: int,
    ring: bool,
) -> Markup:
    """The seats in a row that starts with `first`, or in a ring where that one sits nearest."""
    seats = [_seat(scene, player, presences[player.seat]) for player in players]
    return _places(scene, players, seats, marked, first, ".ring" if ring else ".lined")


@remembered
def trick(scene: Scene, players: Sequence[Player], marked: int = 0) -> Markup:
    """The plays under their players' names, for a screen that shows the seats in its own way."""
    names = [h("div.owner", named(player)) for player in players]
    return _places(scene, players, names, marked, 0, ".lined")


def _places(
    scene: Scene,
    players: Sequence[Player],
    heads: Sequence[Markup],
    marked: int,
    first: int,
    look: str,
) -> Markup:
    """`marked` cards are what a pickup would take."""
    count, places = len(players), []
    for at, (side, start, end) in enumerate(_RINGS[count]):
        seat = (first + at) % count
        places.append(
            h(
                f"div.place.{side}" + ".left" * (start == 1) + ".right" * (end == _SIXTHS),
                heads[seat],
                h("div.plays", h("div.slots", _plays(scene, seat, marked))),
                role="group",
                aria_label=players[seat].name,
                style=f"--place:{at + 1};--from:{start};--to:{end + 1}",
            )
        )
    return h(
        "div.trick" + look + ".crowded" * (count > _MOST_ROOMY_SEATS),
        places,
        role="group",
        aria_label=_("On the table"),
        data_anchor="trick",
        data_seats=count,
        style=f"--seats:{count}",
    )


def _plays(scene: Scene, seat: int, marked: int) -> Iterator[Markup]:
    """After pickups a seat can have several plays on the table. Only the last of all is to beat."""
    plays = scene.table[scene.round_start :]
    for play in plays:
        player, cards = play
        if player == seat:
            rank = "" if scene.phase == COLLECT else ".top" if play == plays[-1] else ".beaten"
            yield h(
                "div.slot" + rank + ".marked" * bool(cards & marked),
                h("span.play-cards", [card(one) for one in each(cards)]),
                rank == ".top" and h("span.unseen", _("on top")),
                style=f"--cards:{cards.bit_count()}",
            )


def _seat(scene: Scene, player: Player, presence: Presence) -> Markup:
    seat, is_out = player.seat, scene.is_out(player.seat)
    counts = [icon("check"), _("Out")] if is_out else _counts(scene, seat)
    if presence.missing:
        counts = [icon("wifi-off"), h("span.away", _("Away"))]
    portrait = h(
        "span.portrait",
        avatar(player, hat=scene.loser == seat, mood=presence.mood),
        scene.dealer == seat
        and h("span.dealer", pgettext("dealer", "D"), role="img", aria_label=_("Dealer")),
        scene.phase == COLLECT
        and scene.keeper == seat
        and h("span.keeper", card_back(), role="img", aria_label=_("Keeps the trump card")),
    )
    return h(
        "div.seat" + ".out" * is_out + ".missing" * presence.missing,
        portrait,
        h("span.name", player.name),
        h("span.counts", counts),
        bool(presence.remark) and h("span.remark", presence.remark, aria_hidden=True),
        data_anchor=f"seat-{seat}",
        aria_current=scene.turn == seat or None,
        title=player.strength or None,
    )


def _counts(scene: Scene, seat: int) -> Content:
    in_hand = h("span.in-hand", scene.hand_sizes[seat], h("span.unseen", " ", _("in hand")))
    if scene.phase != COLLECT:
        return in_hand
    count, short_by = scene.piles[seat].bit_count(), scene.short_by(seat)
    pile = h(
        "span.in-pile" + ".short" * bool(short_by),
        h("span.pile-word", _("pile"), " "),
        f"{count}/{count + short_by}" if short_by else count,
        short_by > 0 and h("span.unseen", ", ", _("too few to escape skiten")),
    )
    return [not scene.stock_size and in_hand, pile]  # until then, every hand has three
