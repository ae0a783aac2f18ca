"""A dialog that offers a fixed deal."""

from mas.app.attempts import Attempts, note_seen
from mas.app.match import Match
from mas.app.texts import _
from page.markup import Content, h
from page.screen import Dialog


def seen_before(attempts: Attempts) -> Content:
    text = _("You have seen these cards, so a new try counts as assisted.")
    return attempts.seen and not attempts.unfinished and h("p.detail", text)


class Offer(Dialog):
    _sitting_down = False

    async def sit_down(self, key: str, fresh: Match) -> None:
        """Go on with the attempt that any tab has begun, or begin one. Double taps begin one."""
        if not self._sitting_down:
            self._sitting_down = True
            try:
                attempts = await Attempts.find(self.app.library, key, fresh.game)
                await self.app.open("table", attempts.next(fresh))
                await note_seen(self.app.library, fresh.game)
            finally:
                self._sitting_down = False
