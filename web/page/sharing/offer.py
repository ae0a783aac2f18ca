"""What the dialogs that offer a fixed deal share."""

from mas.app.language.texts import _
from mas.app.play.match import Match
from mas.app.sharing.attempts import Attempts, note_seen
from page.shell import routes
from page.shell.shell import Shell
from page.ui.markup import Content, h


def seen_before(attempts: Attempts) -> Content:
    text = _("You have seen these cards, so a new try counts as assisted.")
    return attempts.seen and not attempts.unfinished and h("p.detail", text)


async def sit_down(app: Shell, key: str, fresh: Match) -> None:
    """Go on with the attempt that any tab has begun, or begin one."""
    attempts = await Attempts.find(app.library, key, fresh.game)
    await app.open(routes.table(attempts.next(fresh)))
    await note_seen(app.library, fresh.game)
