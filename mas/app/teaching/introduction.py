"""The least that a newcomer must know to play a deal: about a minute's reading."""

from mas.app.language.texts import _
from mas.app.teaching import rulebook
from mas.app.teaching.rulebook import Topic
from mas.engine.rules import Rules


def introduction(rules: Rules) -> list[Topic]:
    collect = [
        _("Play a card and draw a new one. The highest takes the trick, whatever the suits."),
        _("What you take is your hand in the second half, so go for high cards."),
    ]
    if rules.collect == "round":
        collect.append(_("If you hold a rank that is on the table, you must play it."))
    if rules.skiten:
        collect.append(_("Take at least five cards, or you get everyone’s lowest."))
    shed = [_("Beat the top card with a higher one of its suit or with a trump, or pick it up.")]
    if rules.runs:
        shed.append(_("Cards in a row in one suit can go together."))
    goal = _("The last one holding cards loses, and is called mas.")
    return [
        Topic(_("1. Collect"), [" ".join(collect)], rulebook.trick(rules).example),
        Topic(_("2. Shed"), [" ".join([*shed, goal])], rulebook.beating(rules).example),
    ]
