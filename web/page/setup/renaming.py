"""A name has been typed over another: offer to bring the earlier games along."""

from mas.app.language.texts import _, ngettext
from mas.app.people import Person, people_at
from mas.app.renaming import rename
from mas.app.seats import Seat, cast, shown_name
from mas.app.statistics.results import read_results
from mas.app.storage.saves import Saves
from page.browser import dom
from page.ui.markup import Markup, h
from page.ui.widgets import button


class Renaming:
    def __init__(self, person: Person, was: str, name: str, games: int) -> None:
        self._person, self._was, self._name, self._games = person, was, name, games

    @classmethod
    async def offered(
        cls, saves: Saves, before: tuple[Seat, ...], at: int, name: str
    ) -> "Renaming | None":
        person = next(person for person, seat in people_at(before).items() if seat == at)
        results = read_results(await saves.results()).readable
        games = sum(person in result.outcome.people for result in results)
        return cls(person, cast(before)[at].name, name, games) if games else None

    def render(self) -> Markup:
        text = ngettext(
            "“{was}” has played {count} game. Was that {name}?",
            "“{was}” has played {count} games. Was that {name}?",
            self._games,
        )
        return h(
            "div.renaming",
            h("p", text.format(was=self._was, count=self._games, name=shown_name(self._name))),
            h(
                "div.button-row",
                button(_("No, someone else"), "keep_apart"),
                button(_("Yes, move them"), "move_games"),
            ),
            role="status",
        )

    async def accept(self, saves: Saves) -> None:
        await rename(saves, self._person, self._name, dom.breathe)
