"""The player's side of the table as HTML: the hand or its cover, and the move buttons."""

from collections.abc import Sequence

from mas.app.language.texts import _
from mas.app.language.words import cards_spoken, cards_text
from mas.app.play import narration
from mas.app.play.hand_layout import Layout, Place
from mas.app.play.turn import Turn
from mas.app.seats import Player
from mas.engine import events as ev
from mas.engine.cards import Card, suit_of
from mas.engine.moves import CHANCE, DONE, PICKUP
from mas.engine.state import COLLECT
from page.ui.markup import Content, Markup, h, steady
from page.ui.widgets import avatar, button, card, card_face, icon, remembered, with_pips


def hand(
    layout: Layout, trump: int | None, turn: Turn | None, focused: int, *, live: bool
) -> Markup:
    """The hand. Only `focused` is a tab stop; the arrow keys reach the other cards."""
    raised = turn.selected if turn else 0
    playable = turn.playable if turn and turn.options != (DONE,) else None
    cards = [
        _card(
            place,
            suit_of(place.card) == trump,
            None if playable is None else bool(place.card & playable),
            bool(place.card & raised),
            place.card == focused,
            live,
        )
        for place in layout.places
    ]
    return h(
        "div.hand",
        cards,
        id="hand",
        data_hand=True,
        role="toolbar",
        aria_label=_("Your hand"),
        style=f"--cw:{layout.card_width:.1f}px;--strip:{layout.strip:.1f}px",
    )


@remembered
def _card(
    place: Place, is_trump: bool, playable: bool | None, raised: bool, focused: bool, live: bool
) -> Markup:
    code = str(Card(place.card))
    remarks = [_("trump")] * is_trump + [_("can’t be played")] * (playable is False)
    element = h(
        "button.card" + ".trump" * is_trump,
        card_face(place.card),
        h("span.unseen", ", ".join([cards_spoken(place.card), *remarks])),
        id=f"hand-{code}",
        type="button",
        tabindex=0 if focused else -1,
        aria_pressed=raised,
        data_card=code,
        data_action="card" if live else None,
        data_value=code,
        data_playable=None if playable is None else str(playable).lower(),
        data_link=place.link or None,
        style=f"--x:{place.x:.1f}px;--y:{place.y:.1f}px",
    )
    return steady(element)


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


def banner(event: ev.Event, players: Sequence[Player]) -> Markup:
    moment = narration.moment(event, players)
    assert moment is not None
    picture: Content = None
    if isinstance(event, ev.TrumpShown):
        picture = card(event.card)
    elif isinstance(event, ev.WentOut | ev.Lost):
        picture = avatar(players[event.seat], hat=isinstance(event, ev.Lost))
    elif isinstance(event, ev.Tied):
        picture = [avatar(players[seat]) for seat in event.seats]
    elif isinstance(event, ev.Skiten):
        picture = [avatar(player) for player in players if event.received[player.seat]]
    return h(
        "div.moment",
        h("div.moment-picture", picture or icon("sparkles")),
        h("div", h("strong", moment.title), h("p", moment.text)),
        id=f"moment-{moment.name}",
    )


def move_buttons(turn: Turn | None, phase: str) -> Content:
    """The other move first, then Play. Both keep their places while there is nothing to do."""
    options, selected = (turn.options, turn.selected) if turn else ([], 0)
    if turn and DONE in options and not selected:
        return button(_("End turn"), "done", look="primary", id="main-action")
    if turn and DONE in options:
        other = button(_("End turn"), "done", id="other-action")
    elif phase == COLLECT:
        other = _other(_("Chance"), "chance", CHANCE, options, selected)
    else:
        taken = turn.would_pick_up if turn else 0
        label = [_("Pick up"), taken > 0 and h("small", with_pips(cards_text(taken)))]
        other = _other(label, "pickup", PICKUP, options, selected)
    if selected in (CHANCE, PICKUP):
        main: Content = _("Confirm")
    else:
        shown = selected.bit_count() < 2 or phase != COLLECT
        cards = cards_text(selected) if shown else f"× {selected.bit_count()}"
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
