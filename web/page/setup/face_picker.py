"""A person's portrait as a button, and the faces that it offers."""

from mas.app.language.texts import _
from mas.app.seats import PEOPLE_FACES, Player
from page.ui.markup import Markup, h
from page.ui.widgets import avatar, button, icon


def portrait_button(player: Player, *, is_open: bool) -> Markup:
    return button(
        [avatar(player), h("span.edit", icon("pencil"))],
        "choose_face",
        player.seat,
        look="round.portrait-button",
        aria_label=_("Choose a face for seat {number}").format(number=player.seat + 1),
        aria_expanded=is_open,
    )


def faces(player: Player) -> Markup:
    options = [
        button(
            avatar(player._replace(face=face)),
            "face",
            face,
            look="round",
            aria_label=_("Face {number}").format(number=number) if face else _("No face"),
            aria_pressed=face == player.face,
        )
        for number, face in enumerate((None, *PEOPLE_FACES))
    ]
    return h("div.face-picker", options)
