"""What the dialogs that offer a fixed deal share."""

from mas.app.attempts import Attempts, note_seen
from mas.app.match import Match
from mas.app.texts import _
from page.markup import Content, h
from page.shell import Shell


def seen_before(attempts: Attempts) -> Content:
    text = _("You have seen these cards, so a new try counts as assisted.")
    return attempts.seen and not attempts.unfinished and h("p.detail", text)


async def sit_down(app: Shell, key: str, fresh: Match) -> None:
    """Go on with the attempt that any tab has begun, or begin one."""
    attempts = await Attempts.find(app.library, key, fresh.game)
    await app.open("table", attempts.next(fresh))
    await note_seen(app.library, fresh.game)
