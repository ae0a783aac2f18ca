"""What the dialogs that offer a fixed deal share."""

from mas.app.language.texts import _
from mas.app.play.match import Match
from mas.app.sharing.attempts import Attempts, note_seen
from mas.app.storage import progress
from mas.engine.game import Game
from page.shell import routes
from page.shell.screen import Dialog
from page.ui.markup import Content, h
from page.ui.widgets import icon, row


class Offer(Dialog):
    async def offer(self, key: str, game: Game) -> None:
        """`key` is what the ids of the attempts at this deal begin with."""
        saves, self._rules = self.app.saves, game.rules
        self.attempts = await Attempts.find(saves, key, game)
        lessons = await progress.done(saves, "lessons") - {"declined"}
        self._is_newcomer = not (lessons or await saves.has_played())

    def introduction(self) -> Content:
        detail = _("Learn the game in a minute, before your try counts")
        entry = row(icon("graduation-cap"), _("New to Mas?"), "introduction", detail=detail)
        return self._is_newcomer and h("div.introduction-offer", entry)

    def seen_before(self) -> Content:
        text = _("You have seen these cards, so a new try counts as assisted.")
        return self.attempts.seen and not self.attempts.unfinished and h("p.detail", text)

    async def on_introduction(self) -> None:
        await self.app.open(routes.introduction(self._rules))

    async def sit_down(self, fresh: Match) -> None:
        """Go on with the attempt that any tab has begun, or begin one."""
        app = self.app
        if app.kept:  # first of all, since the cards mustn't count as seen if the player stays
            await app.kept.leave_for(lambda: self.sit_down(fresh))
            return
        attempts = await Attempts.find(app.saves, self.attempts.key, fresh.game)
        await app.open(routes.table(attempts.next(fresh)))
        await note_seen(app.saves, fresh.game)
