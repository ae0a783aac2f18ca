"""The public part of the table as HTML: the seats, the supply and the trick."""

from collections.abc import Sequence

from mas.app.language.texts import _, ngettext
from mas.app.language.words import card_count, suit_name
from mas.app.play.scene import Scene
from mas.app.seats import LEVELS, Player
from mas.engine.cards import each
from mas.engine.state import COLLECT, Play, cards_on
from page.ui.markup import Content, Markup, h
from page.ui.widgets import avatar, card, card_back, icon, pip, remembered

# How much of a covered card shows, in card widths. Inside a long run only the edges do.
_INDEX, _EDGE = 0.46, 0.09
_LONGEST_SPREAD = 4
_MOST_ROOMY_SEATS = 4


@remembered
def seats(scene: Scene, players: Sequence[Player]) -> Markup:
    return h(
        "ol.seats" + ".crowded" * (len(players) > _MOST_ROOMY_SEATS),
        [_seat(scene, player) for player in players],
        aria_label=_("Players"),
    )


def _seat(scene: Scene, player: Player) -> Markup:
    seat, collecting = player.seat, scene.phase == COLLECT
    counts: Content = [
        h("span.in-hand", scene.hand_sizes[seat], h("span.unseen", " ", _("in hand"))),
        collecting and h("span.in-pile", h("small", _("pile")), " ", scene.piles[seat].bit_count()),
    ]
    if scene.is_out(seat):
        counts = [icon("check"), _("Out")]
    return h(
        "li.seat.out" if scene.is_out(seat) else "li.seat",
        avatar(player, hat=scene.loser == seat),
        collecting
        and scene.keeper == seat
        and h("span.keeper", card_back(), role="img", aria_label=_("Keeps the trump card")),
        h("span.name", player.name),
        h("span.counts", counts),
        data_anchor=f"seat-{seat}",
        aria_current=scene.turn == seat or None,
        title=_(LEVELS[player.level]) if player.level else None,
    )


@remembered
def supply(scene: Scene) -> Markup:
    """The stock and any tied cards while collecting; then the trump and the discards."""
    heaps: list[Content]
    if scene.phase == COLLECT:
        tied = cards_on(scene.table[: scene.round_start]).bit_count()
        heaps = [
            _heap("stock", _("Stock"), scene.stock_size),
            tied > 0 and _heap("pot", _("At stake"), tied),
        ]
    else:
        assert scene.trump is not None
        trump = h(
            "li.heap.trump",
            h("span.trump-pip", pip(scene.trump)),
            h(
                "span.heap-text",
                h("small", _("Trump")),
                h("b", suit_name(scene.trump), aria_hidden=True),
            ),
            data_anchor="trump",
        )
        heaps = [trump, _heap("discards", _("Cleared"), scene.discard_count)]
    if scene.rules.reserve:
        heaps.append(_heap("reserve", _("Reserve"), scene.reserve_size))
    return h("ul.supply", heaps, data_heaps=sum(map(bool, heaps)))


def _heap(name: str, label: str, count: int) -> Markup:
    return h(
        f"li.heap.{name}",
        h("span.stack", card_back() if count else h("span.card.gap"), data_anchor=name),
        h("span.heap-text", h("small", label), h("b", count)),
    )


@remembered
def trick(scene: Scene, players: Sequence[Player], marked: int = 0) -> Markup:
    """A slot for each play of this round or trick. `marked` cards are what a pickup would take."""
    if scene.phase == COLLECT:
        plays = scene.table[scene.round_start :]
        empty = [_slot(0, players[seat], due=seat == scene.turn) for seat in scene.expected]
        caption = _("Replay for the trick") if scene.round_start else _("Collecting")
        caption = caption if plays or empty else ""
    else:
        plays = scene.table
        size = scene.trick_size or sum(size > 0 for size in scene.hand_sizes)
        left = size - len(plays)
        empty = [_slot(0, None, due=index == 0 and scene.turn is not None) for index in range(left)]
        caption = ngettext(
            "{count} more play clears the table", "{count} more plays clear the table", left
        ).format(count=left)
        if not plays:
            caption = _("{count} plays clear the table").format(count=left)
        caption = caption if left and scene.loser is None else ""
    width = len(empty) + sum(1 + sum(_strips(cards)) for _seat, cards in plays)
    return h(
        "div.trick",
        h(
            "ol.slots",
            [_slot(cards, players[seat], marked=bool(cards & marked)) for seat, cards in plays],
            empty,
            aria_label=_("On the table"),
            style=f"--units:{max(width, 1):.2f};--slots:{len(plays) + len(empty)}",
        ),
        h("p.trick-caption", caption),
        data_anchor="trick",
    )


def _strips(cards: int) -> list[float]:
    covered = cards.bit_count() - 1
    return [_INDEX] * covered if covered < _LONGEST_SPREAD else [_INDEX] + [_EDGE] * (covered - 1)


def _slot(cards: int, player: Player | None, *, marked: bool = False, due: bool = False) -> Markup:
    faces: Content = h("span.card.gap")
    if cards:
        faces = [
            h("span.spread", card(each_card), style=f"--strip:{strip}")
            for each_card, strip in zip(each(cards), [*_strips(cards), 1], strict=True)
        ]
    return h(
        "li.slot" + ".marked" * marked + ".due" * due,
        h("span.slot-cards", faces),
        h("span.slot-owner", player and [avatar(player), h("span.name", player.name)]),
        aria_hidden=None if cards else True,
    )


def cards_by_seat(rows: Sequence[Play], players: Sequence[Player]) -> Markup:
    """A list of cards beside whose they are, for dialogs."""
    return h(
        "ol.cards-by-seat",
        [
            h(
                "li",
                h("span.who", avatar(players[seat]), h("span.name", players[seat].name)),
                h("span.fan", [card(one) for one in each(cards)] or card_count(0)),
            )
            for seat, cards in rows
        ],
    )
