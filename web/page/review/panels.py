"""The review's open hands, its comment on a move, and its list of costly moves."""

from collections.abc import Sequence

from mas.app.coaching import verdicts
from mas.app.coaching.analysis import Analysis
from mas.app.coaching.mistakes import Mistake
from mas.app.coaching.timeline import Still
from mas.app.language.texts import _
from mas.app.language.words import move_text
from mas.app.play.scene import unfold
from mas.app.seats import Player
from mas.engine.events import PickedUp, Played
from page.table import board
from page.ui import card_tiles
from page.ui.markup import Content, Markup, h
from page.ui.widgets import avatar, button, row, with_pips


def open_hands(still: Still, players: Sequence[Player], analysis: Analysis, step: int) -> Markup:
    scene, mistake = still.scene, analysis.mistake_at(step)
    looks = {"better": mistake.better if mistake else 0, "played": still.move}
    rows = []
    for player in players:
        seat, risk = player.seat, ""
        if step < len(analysis.risks):
            risk = verdicts.percent(analysis.risks[step][seat], certain=analysis.is_certain(step))
        hand = card_tiles.hand(still.hands[seat], scene.trump, looks)
        pile = card_tiles.pile(scene.piles[seat])
        detail: Content = [h("span.unseen", _("Risk of becoming mas")), risk] if risk else "…"
        if scene.is_out(seat):
            detail = _("Out")
        rows.append(card_tiles.seat_row(player, detail, hand, pile, due=scene.turn == seat))
    return h(
        "div.review-hands",
        h("ol.tile-rows", rows),
        tabindex=0,
        role="group",
        aria_label=_("Open hands"),
    )


def trick(still: Still, players: Sequence[Player]) -> Markup:
    """The table with the move outlined on it: the cards that were played, or picked up."""
    scene, marked = still.scene, 0
    match still.events:
        case [Played(cards=marked) as played, *_rest]:
            _event, scene = next(unfold(scene, [played], 0))
        case [PickedUp(cards=marked), *_rest]:
            pass
    return board.trick(scene._replace(turn=None), players, marked)


def criticism(mistake: Mistake, players: Sequence[Player]) -> Content:
    return [
        h("p.damage", verdicts.damage(mistake), _proof(mistake)),
        h("p.advice", with_pips(verdicts.advice(mistake, players))),
    ]


def costly_moves(analysis: Analysis, players: Sequence[Player]) -> Markup:
    """People's own mistakes come first, and the worst of them first."""
    own = [one for one in analysis.mistakes if one.seat in analysis.people]
    others = analysis.mistakes[len(own) :]
    alone = len(analysis.people) == 1 and players[min(analysis.people)].is_you
    title = _("Your mistakes") if alone else _("The moves that cost most")
    remark = None if own else h("p.detail", _("No move cost much."))
    if not analysis.is_done:
        remark = h("p.detail", _("Looking at every move…"))
    return h(
        "div.panel.costly",
        h("h2", title),
        h("ol", [h("li", _entry(one, players), _retry_button(one)) for one in own]),
        remark,
        bool(others) and h("h3", _("The others’ mistakes")),
        h("ol", [h("li", _entry(one, players)) for one in others]),
        tabindex=0,
        role="group",
        aria_label=title,
    )


def _retry_button(mistake: Mistake) -> Markup:
    return button(_("Try again"), "retry", str(mistake.step), title=_("Find the better move"))


def _entry(mistake: Mistake, players: Sequence[Player]) -> Markup:
    player = players[mistake.seat]
    title = [f"{mistake.step + 1}. {player.name}: ", with_pips(move_text(mistake.played))]
    detail = [verdicts.damage(mistake), _proof(mistake)]
    return row(avatar(player), title, "step", str(mistake.step), detail=detail)


def _proof(mistake: Mistake) -> Content:
    return mistake.proved and [" ", h("span.badge", _("Proved"))]
