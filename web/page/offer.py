"""A dialog that offers a fixed deal."""

from mas.app.attempts import Attempts
from mas.app.match import Match
from page.screen import Dialog


class Offer(Dialog):
    _sitting_down = False

    async def sit_down(self, key: str, fresh: Match) -> None:
        """Go on with the attempt that any tab has begun, or begin one. Double taps begin one."""
        if not self._sitting_down:
            self._sitting_down = True
            try:
                attempts = await Attempts.find(self.app.library, key)
                await self.app.open("table", attempts.next(fresh))
            finally:
                self._sitting_down = False
