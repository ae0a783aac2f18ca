"""Sharing a deal or a game."""

import json

from mas.app.coaching.scores import ensure_scored
from mas.app.language.texts import N_, _
from mas.app.play.match import Match
from mas.app.seats import shown_name
from mas.app.sharing.attempts import note_seen
from mas.app.sharing.challenge import Challenge
from mas.app.sharing.links import deal_link, fits_in_link, game_link
from mas.app.sharing.standings import note_sent, standings
from page.browser import dom, files
from page.sharing import sending
from page.sharing.lineup import score_lines
from page.shell import routes
from page.shell.screen import Dialog
from page.ui.markup import Content, Markup, h
from page.ui.widgets import button, choices, icon, row, sheet

_FIELD = ".share-link"
_ABOUT = {
    "deal": N_("Your friend gets the same cards and opponents, and tries to do better."),
    "game": N_("Your friend can step through every move, with all hands open."),
}
_MESSAGE = {
    "deal": N_("Here is a deal of Mas. Can you do better than me?"),
    "game": N_("Have a look at this game of Mas."),
}


class Share(Dialog):
    async def load(self, game_id: str) -> None:
        # A change to the stored game would put its table out of date, so that is asked instead.
        live = self.app.screen.controller
        self._live = live if live and live.match.id == game_id else None
        self._match = await self.app.saves.require(self._live.match if self._live else game_id)
        self._warning = True
        await ensure_scored(self.app.saves, self._match, dom.breathe)
        if self._match.decided:
            await self._hand_out()

    async def _hand_out(self) -> None:
        await note_seen(self.app.saves, self._match.game)  # the link may come back here
        await note_sent(self.app.saves, self._match, self._seat)
        self._standings = await standings(self.app.saves, Challenge.of(self._match, self._seat))
        self._warning = False
        self.on_what("deal")

    def render(self) -> Markup:
        if self._warning:
            return self._warn()
        match, options = self._match, {"deal": _("The deal"), "game": _("The whole game")}
        named = any(match.seats[seat].name for seat in self._named_seats)
        return sheet(
            _("Share"),
            bool(self._standings.rivals)
            and score_lines(self._standings, len(match.seats), _("Your result")),
            fits_in_link(match) and choices(_("What to share"), options, self._what, "what"),
            h("p", _(_ABOUT[self._what])),
            h("p.share-link", self._url),
            named and h("p.detail", self._names_note()),
            match.loser is not None
            and not fits_in_link(match)
            and h("p.detail", _("The whole game is too long for a link, but fits in a file.")),
            row(
                icon("file-down"),
                _("Save the game as a file"),
                "record",
                detail=_("The deck and the moves, without names"),
            ),
            footer=self._buttons(),
        )

    def _warn(self) -> Markup:
        return sheet(
            _("Share in mid-game?"),
            h("p", _("The link and the file hold the whole deck, hidden cards too.")),
            not self._match.assisted and h("p", _("If you go on, this game counts as assisted.")),
            footer=[
                button(_("Share anyway"), "accept"),
                button(_("Not now"), "back", look="primary"),
            ],
        )

    def _buttons(self) -> Content:
        can_send = sending.has_share_sheet()
        return [
            button([icon("qr-code"), _("QR code")], "open", routes.qr(self._url)),
            button([icon("copy"), _("Copy")], "copy", look="" if can_send else "primary"),
            can_send and button([icon("share-2"), _("Send the link")], "send", look="primary"),
        ]

    @property
    def _seat(self) -> int:
        """Whose seat the deal is offered from: whoever holds the phone, or the first person."""
        viewer = self._live.viewer if self._live else None
        return min(self._match.people_here, default=0) if viewer is None else viewer

    @property
    def _named_seats(self) -> list[int]:
        return self._match.people if self._what == "game" else [self._seat]

    def _names_note(self) -> str:
        if len(self._named_seats) > 1:
            return _("The players’ names are in the link.")
        name = shown_name(self._match.seats[self._named_seats[0]].name)
        return _("The name {name} is in the link.").format(name=name)

    async def on_accept(self) -> None:
        if self._live:
            self._live.mark_assisted()
        else:
            self._match.mark_assisted()
            await self.app.saves.amend(self._match.id, Match.mark_assisted)
        await self._hand_out()

    def on_what(self, what: str) -> None:
        link = game_link(self._match) if what == "game" else deal_link(self._match, self._seat)
        self._what, self._url = what, sending.address(link)

    async def on_copy(self) -> None:
        await sending.copy(self.app, self._url, _FIELD)

    async def on_send(self) -> None:
        await sending.send(self.app, _(_MESSAGE[self._what]), self._url, _FIELD)

    def on_record(self) -> None:
        files.download(
            f"mas-{self._match.id}.json", json.dumps(self._match.game.to_record()) + "\n"
        )
