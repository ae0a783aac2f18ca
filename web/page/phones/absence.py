"""Who is missing and who plays for them, in words."""

from collections.abc import Sequence

from mas.app.language.texts import _
from mas.app.language.words import listed
from mas.app.phones.messages import Sitter
from mas.app.seats import Player, cast


def players_of(sitters: Sequence[Sitter]) -> tuple[Player, ...]:
    return cast([sitter.seat for sitter in sitters])


def missing_text(sitters: Sequence[Sitter]) -> str:
    """Of those whom the table may have to wait for."""
    names = [
        player.name
        for player, sitter in zip(players_of(sitters), sitters, strict=True)
        if sitter.is_missing and not sitter.stand_in
    ]
    return _("No contact with {names}").format(names=listed(names)) if names else ""


def status(sitter: Sitter) -> str:
    if sitter.stand_in:
        return _("A bot plays") if sitter.stand_in == "bot" else _("On the host’s phone")
    return _("No contact") if sitter.is_missing else ""
