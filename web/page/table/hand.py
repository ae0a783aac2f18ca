"""The player's side of the table as HTML: the hand or its cover, and the move buttons."""

from collections.abc import Sequence

from mas.app.language.texts import _
from mas.app.language.words import card_count, cards_spoken, cards_text
from mas.app.play import narration
from mas.app.play.hand_layout import Layout, Place
from mas.app.play.turn import Turn
from mas.app.seats import Player
from mas.engine import events as ev
from mas.engine.cards import Card, suit_of
from mas.engine.moves import CHANCE, DONE, PICKUP
from mas.engine.state import COLLECT
from page.table.board import heap
from page.ui.markup import Content, Markup, h, steady
from page.ui.widgets import (
    avatar,
    button,
    card,
    card_face,
    confetti,
    control,
    icon,
    remembered,
    with_pips,
)


def hand(
    layout: Layout, trump: int | None, turn: Turn | None, *, raised: int, focused: int, action: str
) -> Markup:
    """The hand. Only `focused` is a tab stop; the arrow keys reach the other cards."""
    playable = turn.playable if turn and turn.options != (DONE,) else None
    drawn = turn.drawn if turn else 0
    cards = [
        _card(
            place,
            ".trump" * (suit_of(place.card) == trump) + ".drawn" * bool(place.card & drawn),
            None if playable is None else bool(place.card & playable),
            bool(place.card & raised),
            place.card == focused,
            action,
        )
        for place in layout.places
    ]
    style = f"--cw:{layout.card_width:.1f}px;--ch:{layout.card_height:.1f}px"
    if layout.grid:
        style += ";--left:{}px;--top:{}px;--row:{}px".format(*layout.grid)
    return h(
        "div.hand.grid" if layout.grid else "div.hand",
        cards,
        id="hand",
        data_hand=True,
        role="toolbar",
        aria_label=_("Your hand"),
        style=style,
    )


@remembered
def _card(
    place: Place, look: str, playable: bool | None, raised: bool, focused: bool, action: str
) -> Markup:
    code = str(Card(place.card))
    remarks = [_("trump")] * (".trump" in look) + [_("can’t be played")] * (playable is False)
    element = h(
        "button.card" + look,
        card_face(place.card),
        h("span.unseen", ", ".join([cards_spoken(place.card), *remarks])),
        id=f"hand-{code}",
        type="button",
        tabindex=0 if focused else -1,
        aria_pressed=raised,
        data_card=code,
        data_action=action or None,
        data_value=code,
        data_playable=None if playable is None else str(playable).lower(),
        data_link=place.link or None,
        style=f"--x:{place.x:.1f}px;--y:{place.y:.1f}px",
    )
    return steady(element)


@remembered
def own_pile(count: int, short_by: int) -> Markup:
    """What collecting is for, and the way to a look at it."""
    why = _("Becomes your hand later")
    if short_by:
        why = _("{count} more to escape skiten").format(count=short_by)
    words = h("b", _("Your pile: {cards}").format(cards=card_count(count))), h("span", why)
    label = [heap(count), h("span.own-pile-text", words), icon("chevron-right")]
    # By name, since the routes are out of the table's reach.
    return control(".own-pile" + ".short" * bool(short_by), label, "open", "pile", id="own-pile")


def cover(news: Sequence[ev.Event], players: Sequence[Player], seat: int) -> Markup:
    return h(
        "div.cover",
        h(
            "h2",
            avatar(players[seat]),
            h("span", _("Pass the phone to {name}").format(name=players[seat].name)),
        ),
        h(
            "div.news",
            h("span.ornament", aria_hidden=True),
            h("ol", [h("li", with_pips(narration.sentence(event, players))) for event in news]),
            tabindex=0,
            role="group",
            aria_label=_("Since your last turn"),
        ),
        id="cover",
    )


def banner(event: ev.Event, players: Sequence[Player], own: Sequence[int]) -> Content:
    moment = narration.moment(event, players, own)
    assert moment is not None
    picture: Content = None
    if isinstance(event, ev.TrumpShown):
        picture = card(event.card)
    elif isinstance(event, ev.WentOut | ev.Lost):
        picture = avatar(players[event.seat], hat=isinstance(event, ev.Lost), mood="glad")
    elif isinstance(event, ev.Tied):
        picture = [avatar(players[seat]) for seat in event.seats]
    elif isinstance(event, ev.Skiten):
        picture = [avatar(player, mood="glum") for player in players if event.received[player.seat]]
    words = h(
        "div.moment",
        h("div.moment-picture", picture or icon("sparkles")),
        h("div", h("strong", moment.title), h("p", moment.text)),
        id=f"moment-{moment.name}",
    )
    return [words, moment.name == "away" and confetti()]


def move_buttons(turn: Turn | None, phase: str, ahead: int, ending: str) -> Content:
    """The other move first, then Play. Both keep their places while there is nothing to do.

    `ahead` is chosen for the next turn, and `ending` is what the button that ends a turn says.
    """
    options, selected = (turn.options, turn.selected) if turn else ([], 0)
    if turn and DONE in options and not selected:
        return button(ending, "done", look="primary", id="main-action")
    if turn and DONE in options:
        other = button(ending, "done", id="other-action")
    elif phase == COLLECT:
        other = _other(_("Chance"), "chance", CHANCE, options, selected)
    else:
        taken = turn.would_pick_up if turn else 0
        label = [_("Pick up"), taken > 0 and h("small", with_pips(cards_text(taken)))]
        other = _other(label, "pickup", PICKUP, options, selected)
    if selected in (CHANCE, PICKUP):
        main: Content = _("Confirm")
    else:
        chosen = selected or ahead
        shown = chosen.bit_count() < 2 or phase != COLLECT
        cards = cards_text(chosen) if shown else f"× {chosen.bit_count()}"
        main = with_pips(_("Play {cards}").format(cards=cards).strip())
    return [other, button(main, "play", look="primary", id="main-action", disabled=not selected)]


def _other(label: Content, action: str, move: int, options: Sequence[int], selected: int) -> Markup:
    return button(
        label,
        action,
        look="urged" if options == [move] else "",
        id="other-action",
        disabled=move not in options,
        aria_pressed=selected == move or None,
    )
