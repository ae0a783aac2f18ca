"""Today's deal: play it, see the week, and share the result. Opens with a date, or for today."""

from datetime import date, timedelta

from pyscript import document

from mas.app.coaching.scores import ensure_scored
from mas.app.language.texts import _, ngettext
from mas.app.sharing import daily
from mas.app.sharing.challenge import score_of
from mas.app.sharing.links import DAILY
from mas.app.storage.streak import days_in_a_row, note_played
from page.browser import dom
from page.browser.dates import day_text
from page.sharing import sending
from page.sharing.comparison import Yardstick
from page.sharing.lineup import lineup, mark, score_line
from page.sharing.offer import Offer
from page.shell import routes
from page.ui.markup import Content, Markup, h
from page.ui.widgets import button, icon, row, sheet


class DailyDialog(Offer):
    async def load(self, day: date | None) -> None:
        saves = self.app.saves
        self._day, self._is_today = day or date.today(), day in (None, date.today())
        self._begun = daily.begun(await saves.unfinished())
        self._fresh = daily.deal(self._day, self.app.settings.first_person.name)
        await self.offer(daily.key(self._day), self._fresh.game)
        self._firsts = daily.first_results(await saves.results())
        first = self._firsts.get(self._day)
        self._played = first and await saves.load(first.id)
        self._yardstick: Yardstick | None = None
        await note_played(saves, self._firsts)  # those from a backup or an earlier release too
        if self._played:
            await ensure_scored(saves, self._played, dom.breathe)
            self._yardstick = self.add(Yardstick(self.app, self._played, daily.PLAYER))

    def opened(self) -> None:
        self.listen(document, "visibilitychange", lambda _event: self.start(self._turn_day()))

    async def _turn_day(self) -> bool:
        """Move on to the new day if the sheet has been open past midnight, and say whether."""
        if is_stale := self._is_today and self._day != date.today():
            await self.load(None)
        return is_stale

    def render(self) -> Markup:
        streak = days_in_a_row(self._firsts, self._day)
        days = ngettext("{count} day in a row", "{count} days in a row", streak)
        return sheet(
            _("Today’s deal"),
            h("p.daily-date", day_text(self._day, weekday="long", day="numeric", month="long")),
            self._result() or self._offer(),
            h("ol.week", [self._weekday(self._day - timedelta(back)) for back in range(6, -1, -1)]),
            streak > 1 and h("p.streak", icon("flame"), days.format(count=streak)),
            [self._other_day(day) for day in sorted(self._begun) if day != self._day],
            footer=self._buttons(),
        )

    def _offer(self) -> Content:
        return [
            h("p", _("Everyone gets the same cards and opponents today. Your first try counts.")),
            lineup(self._fresh),
            self.introduction(),
            self.seen_before(),
        ]

    def _result(self) -> Content:
        if not (match := self._played):
            return None
        return [
            score_line(_("Your result"), score_of(match, daily.PLAYER), len(match.seats)),
            self._yardstick.render() if self._yardstick else None,
            h("p.share-link.daily-text", daily.result_text(match, self._day)),
            row(icon("search"), _("Review"), "open", routes.review(match.id)),
        ]

    def _other_day(self, day: date) -> Markup:
        detail = day_text(day, weekday="long", day="numeric", month="long")
        game = routes.table(self._begun[day])
        return row(icon("play"), _("Finish an earlier deal"), "open", game, detail=detail)

    def _weekday(self, day: date) -> Markup:
        first = self._firsts.get(day)
        lost = first is not None and first.outcome.loser == daily.PLAYER
        state = _("Not played") if first is None else _("Became mas") if lost else _("Got away")
        return h(
            "li",
            h("span.detail", day_text(day, weekday="short")),
            mark(lost) if first else h("span.mark"),
            h("span.unseen", state),
            aria_current="date" if day == self._day else None,
        )

    def _buttons(self) -> Content:
        going_on = self.attempts.unfinished and _("Continue")
        if not self._played:
            return button(going_on or [icon("play"), _("Play")], "accept", look="primary.large")
        return [
            button(going_on or _("Play again"), "accept"),
            button([icon("share-2"), _("Share")], "send", look="primary"),
        ]

    async def on_accept(self) -> None:
        if not await self._turn_day():
            await self.sit_down(self._fresh)

    async def on_send(self) -> None:
        if self._played:
            text, url = daily.result_text(self._played, self._day), sending.address(DAILY)
            await sending.send(self.app, text, url, ".daily-text")
