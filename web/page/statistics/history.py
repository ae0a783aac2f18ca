"""Past games, a page at a time, and the stored results that can't be read."""

from collections.abc import Mapping, Sequence
from itertools import islice

from mas.app.language.texts import N_, _, ngettext
from mas.app.language.words import VARIANT_NAMES, explain
from mas.app.people import Person
from mas.app.play.narration import sentence
from mas.app.play.origin import Continued, Daily, Ladder, Shared
from mas.app.play.skill import read_skills
from mas.app.seats import cast
from mas.app.statistics.results import Result
from mas.engine.errors import MasError
from mas.engine.events import Lost
from page.browser.dates import moment_text
from page.sharing.lineup import mark
from page.shell import routes
from page.ui.markup import Content, Markup, h
from page.ui.widgets import button, icon, icon_button, row

PAGE = 20
_ORIGINS = {
    Daily: N_("Today’s deal"),
    Shared: N_("A shared deal"),
    Ladder: N_("The ladder"),
    Continued: N_("Not counted"),
}


def history(results: Sequence[Result], page: int, person: Person | None) -> Content:
    """The results come oldest first, and are shown newest first."""
    if not results:
        return h("p.empty-note", _("No games match this choice."))
    start = page * PAGE
    shown = list(islice(reversed(results), start, start + PAGE))
    span = _("{first}–{last} of {count}").format(
        first=start + 1, last=start + len(shown), count=len(results)
    )
    last_page = (len(results) - 1) // PAGE
    at_start, at_end = page == 0, page == last_page
    return h(
        "section.panel.history",
        last_page > 0
        and h(
            "div.pager",
            icon_button(icon("chevrons-left"), _("Newest"), "page", "0", disabled=at_start),
            icon_button(icon("chevron-left"), _("Newer"), "page", page - 1, disabled=at_start),
            h("p", span, role="status"),
            icon_button(icon("chevron-right"), _("Older"), "page", page + 1, disabled=at_end),
            icon_button(icon("chevrons-right"), _("Oldest"), "page", last_page, disabled=at_end),
        ),
        h("ol", [_entry(result, person) for result in shown]),
        not at_end and button(_("Older"), "older"),
    )


def _entry(result: Result, person: Person | None) -> Markup:
    outcome, origin = result.outcome, _ORIGINS.get(type(result.origin))
    seat = None if person is None else outcome.people.get(person)
    if outcome.loser is None:
        symbol, title = h("span.mark", icon("minus")), _("Abandoned")
    else:
        lost = outcome.seats[outcome.loser].is_person if seat is None else seat == outcome.loser
        symbol, title = mark(lost), sentence(Lost(outcome.loser), cast(outcome.seats))
    skill = None if seat is None else read_skills(result.skills).get(seat)
    facts = [
        _(origin) if origin else VARIANT_NAMES[outcome.variant],
        _("{count} players").format(count=len(outcome.seats)),
        *([_("Skill {score}").format(score=skill.score)] if skill else []),
        *([_("Assisted")] if outcome.assisted else []),
    ]
    detail = [" · ".join(facts), h("br"), moment_text(result.time)]
    return h(
        "li",
        row(symbol, title, "open", routes.review(result.id), detail=detail),
        icon_button(icon("share-2"), _("Share"), "open", routes.share(result.id)),
    )


def faults(unreadable: Mapping[str, MasError]) -> Content:
    if not (count := len(unreadable)):
        return None
    title = ngettext(
        "{count} result can’t be read and is not counted. It is still stored.",
        "{count} results can’t be read and are not counted. They are still stored.",
        count,
    )
    return h(
        "details.panel.faults",
        h("summary", title.format(count=count)),
        [
            row(
                icon("search"),
                _("Try to open the game"),
                "open",
                routes.review(game_id),
                detail=explain(error),
            )
            for game_id, error in islice(unreadable.items(), PAGE)
        ],
        count > PAGE and h("p.detail", _("These are the first {count}.").format(count=PAGE)),
    )
