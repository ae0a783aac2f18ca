"""Statistics and history. It can open at the place where the player was."""

from collections.abc import Mapping
from contextlib import suppress

from pyscript import window

from mas.app.language.texts import _
from mas.app.language.words import VARIANT_NAMES
from mas.app.people import person_named
from mas.app.play.skill import write_skills
from mas.app.statistics import rating
from mas.app.statistics.figures import Place, Selection, people
from mas.app.statistics.results import read_results
from mas.engine.errors import MasError
from page.browser import dom
from page.sharing.lineup import mark
from page.shell import routes
from page.shell.screen import Screen
from page.statistics.history import faults, history
from page.statistics.overview import OPPONENTS, everyone, overview
from page.statistics.skill import skill_panels
from page.ui.markup import Content, Markup, h
from page.ui.widgets import button, choices, icon, page_head


class Statistics(Screen):
    async def load(self, place: Place | None) -> None:
        self._results, self._unreadable = read_results(await self.app.saves.results())
        self._left = 0  # games to score
        self._names = people(self._results)
        own = person_named(self.app.settings.first_person.name)
        chosen = own if own in self._names and len(self._names) > 1 else None
        self._go(place or Place(Selection(chosen)))

    def _go(self, place: Place) -> None:
        """The shell renders often, so the figures are worked out here, once."""
        self._place, person = place, place.selection.person
        self.way_back = routes.statistics(place)
        results = place.selection.of(self._results)
        if len(self._names) == 1:
            (person,) = self._names
        if place.tab == "history":
            self._content = history(results, place.page, person)
        elif person is None:
            self._content = everyone(results, self._names)
        else:
            results = [one for one in results if person in one.outcome.people]
            self._unscored = rating.unscored(rating.counted(results))
            self._content = overview(results, person, skill_panels(results, person, self._left))

    def render(self) -> Markup:
        tabs = {"overview": _("Overview"), "history": _("History")}
        return h(
            "main.statistics",
            page_head(_("Statistics")),
            self.app.saves.failing
            and h("p.notice.bad", _("Storage is blocked or full, so games are not being saved.")),
            faults(self._unreadable),
            [choices(_("Statistics"), tabs, self._place.tab, "tab"), self._filters(), self._content]
            if self._results
            else _nothing_yet(),
        )

    def _filters(self) -> Markup:
        person, variant, level = self._place.selection
        names = {str(at): name for at, name in enumerate(self._names.values())}
        chosen = str(list(self._names).index(person)) if person in self._names else None
        levels = {level: _(name) for level, name in OPPONENTS.items()}
        return h(
            "div.filters",
            len(names) > 1 and _select(_("Person"), "person", _("Everyone"), names, chosen),
            _select(_("Game"), "variant", _("All games"), VARIANT_NAMES, variant),
            _select(_("Strongest bot"), "level", _("All levels"), levels, level),
        )

    def on_score(self) -> None:
        if not self._left:
            self._left = len(self._unscored)
            self.start(self._score(self._unscored))
            self._go(self._place)

    async def _score(self, game_ids: list[str]) -> None:
        from mas.app.coaching.scores import ensure_scored

        saves = self.app.saves
        places = {result.id: at for at, result in enumerate(self._results)}
        for game_id in game_ids:
            with suppress(MasError):  # a damaged game stays without a score
                await ensure_scored(saves, match := await saves.require(game_id), dom.breathe)
                stored = write_skills(match.skills).get("skills")
                self._results[places[game_id]] = self._results[places[game_id]]._replace(
                    skills=stored
                )
            self._left -= 1
            self._go(self._place)
            self.app.render()
            await dom.breathe()

    def on_tab(self, tab: str) -> None:
        self._go(self._place._replace(tab=tab))

    def on_page(self, page: str) -> None:
        self._go(self._place._replace(page=int(page)))

    def on_older(self) -> None:
        self._go(self._place._replace(page=self._place.page + 1))
        self.app.render()
        window.scrollTo(0, 0)
        dom.find(".history .row").focus()

    def on_person(self, at: str) -> None:
        person = list(self._names)[int(at)] if at else None
        self._select(self._place.selection._replace(person=person))

    def on_variant(self, variant: str) -> None:
        self._select(self._place.selection._replace(variant=variant or None))

    def on_level(self, level: str) -> None:
        self._select(self._place.selection._replace(level=level or None))

    def _select(self, selection: Selection) -> None:
        self._go(Place(selection, self._place.tab))


def _select(
    label: str, action: str, anything: str, options: Mapping[str, str], chosen: str | None
) -> Markup:
    return h(
        "select",
        [
            h("option", text, value=value, selected=value == (chosen or ""))
            for value, text in {"": anything, **options}.items()
        ],
        aria_label=label,
        data_action=action,
    )


def _nothing_yet() -> Content:
    return h(
        "div.empty-note",
        mark(lost=True),
        h("p", _("Nobody has been mas yet. Finish a game, and it shows up here.")),
        button([icon("play"), _("Play")], "start", look="primary.large"),
    )
