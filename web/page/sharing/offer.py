"""What the dialogs that offer a fixed deal share."""

from mas.app.language.texts import _
from mas.app.play.match import Match
from mas.app.sharing.attempts import Attempts, note_seen
from mas.app.storage import progress
from mas.app.storage.saves import Saves
from page.shell import routes
from page.shell.shell import Shell
from page.ui.markup import Content, Markup, h
from page.ui.widgets import icon, row


async def is_newcomer(saves: Saves) -> bool:
    """Whether no game and no lesson has been finished on this device."""
    lessons = await progress.done(saves, "lessons") - {"declined"}
    return not (lessons or await saves.has_played())


def introduction_offer() -> Markup:
    detail = _("Learn the game in a minute, before your try counts")
    entry = row(icon("graduation-cap"), _("New to Mas?"), "introduction", detail=detail)
    return h("div.introduction-offer", entry)


def seen_before(attempts: Attempts) -> Content:
    text = _("You have seen these cards, so a new try counts as assisted.")
    return attempts.seen and not attempts.unfinished and h("p.detail", text)


async def sit_down(app: Shell, key: str, fresh: Match) -> None:
    """Go on with the attempt that any tab has begun, or begin one."""
    if app.kept:  # first of all, since the cards mustn't count as seen if the player stays
        await app.kept.leave_for(lambda: sit_down(app, key, fresh))
        return
    attempts = await Attempts.find(app.saves, key, fresh.game)
    await app.open(routes.table(attempts.next(fresh)))
    await note_seen(app.saves, fresh.game)
