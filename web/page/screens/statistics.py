"""Statistics and history. Opens with "resume" to come back to where the player was."""

from collections.abc import Mapping
from typing import NamedTuple

import js

from mas.app.attempts import own_name
from mas.app.statistics.figures import Selection, people
from mas.app.statistics.results import person_named, read_results
from mas.app.texts import _
from mas.app.words import VARIANT_NAMES
from page import dom
from page.markup import Content, Markup, h
from page.screen import Screen
from page.sharing.lineup import mark
from page.statistics.history import faults, history
from page.statistics.overview import OPPONENTS, everyone, overview
from page.widgets import button, choices, icon, page_head


class Place(NamedTuple):
    selection: Selection = Selection()
    tab: str = "overview"
    page: int = 0


class Statistics(Screen):
    is_history = True
    _left_at = Place()

    async def load(self, resume: str | None) -> None:
        self._results, self._unreadable = read_results(
            await self.app.library.store.items("results")
        )
        self._names = people(self._results)
        own = person_named(own_name(self.app.settings))
        chosen = own if own in self._names and len(self._names) > 1 else None
        self._go(Statistics._left_at if resume else Place(Selection(chosen)))

    def close(self) -> None:
        Statistics._left_at = self._place
        super().close()

    def _go(self, place: Place) -> None:
        """The shell renders often, so the figures are worked out here, once."""
        self._place, person = place, place.selection.person
        results = place.selection.of(self._results)
        if len(self._names) == 1:
            (person,) = self._names
        if place.tab == "history":
            self._content = history(results, place.page, person)
        elif person is None:
            self._content = everyone(results, self._names)
        else:
            self._content = overview(results, person)

    def render(self) -> Markup:
        tabs = {"overview": _("Overview"), "history": _("History")}
        return h(
            "main.statistics",
            page_head(_("Statistics")),
            self.app.library.store.failing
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

    def on_tab(self, tab: str) -> None:
        self._go(self._place._replace(tab=tab))

    def on_page(self, page: str) -> None:
        self._go(self._place._replace(page=int(page)))

    def on_older(self) -> None:
        self._go(self._place._replace(page=self._place.page + 1))
        self.app.render()
        js.scrollTo(0, 0)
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


SCREEN = Statistics
