"""The rules of one game with its house rules, and how to use the table."""

from mas.app.house_rules import TITLES, wording
from mas.app.language.texts import _
from mas.app.language.words import VARIANT_NAMES, cards_spoken
from mas.app.teaching import rulebook
from mas.app.teaching.rulebook import Example, Topic
from mas.engine.cards import each
from mas.engine.rules import Rules
from page.browser import dom
from page.shell.screen import Dialog
from page.table.gestures import SHORTCUTS
from page.ui.markup import Content, Markup, h
from page.ui.widgets import card_face, choices, sheet, with_pips


class RulesDialog(Dialog):
    async def load(self, rules: Rules | None) -> None:
        self._rules = rules or self.app.settings.rules
        self._part = "collect"

    def render(self) -> Markup:
        rules = self._rules
        parts = {"collect": _("1. Collect"), "shed": _("2. Shed"), "table": _("The table")}
        return sheet(
            _("Rules of {game}").format(game=VARIANT_NAMES[rules.variant]),
            h("div.rules-parts", choices(_("Rules"), parts, self._part, "part")),
            h(
                "p",
                _("First you collect cards, then you race to get rid of them."),
                " ",
                _("The last one holding cards loses, and is called mas."),
                " ",
                _("{game} is for 2 to {most} players.").format(
                    game=VARIANT_NAMES[rules.variant], most=rules.max_seats
                ),
            ),
            _house_rules(rules),
            self._content(),
        )

    def _content(self) -> Content:
        if self._part == "table":
            return _using_the_table()
        topics = rulebook.collecting if self._part == "collect" else rulebook.shedding
        return [topic_section(topic, self._rules) for topic in topics(self._rules)]

    def on_part(self, part: str) -> None:
        self._part = part
        dom.find(".rules-parts").parentElement.scrollTop = 0


def _house_rules(rules: Rules) -> Content:
    changes = [
        h("li", f"{_(TITLES[name])}: ", h("b", wording(name, value).label))
        for name, value in rules.house_rules.items()
    ]
    return changes and h("div.rules-changed", h("h3", _("House rules")), h("ul", changes))


def topic_section(topic: Topic, rules: Rules) -> Markup:
    changed = any(name in rules.house_rules for name in topic.options)
    return _section(
        [topic.title, changed and h("span.badge", _("House rule"))],
        *topic.paragraphs,
        extra=topic.example and _picture(topic.example),
    )


def _section(title: Content, *paragraphs: str, extra: Content = None) -> Markup:
    return h("section.topic", h("h3", title), [h("p", text) for text in paragraphs], extra)


def _picture(example: Example) -> Markup:
    def group(label: str, plays: tuple[int, ...]) -> Markup:
        fans = [h("span.fan", [_card(one, example.marked) for one in each(play)]) for play in plays]
        return h("div", h("small", label), h("div.example-plays", fans))

    return h(
        "figure.example",
        h(
            "div.example-cards",
            example.table and group(_("On the table"), example.table),
            example.hand > 0 and group(_("Your hand"), tuple(each(example.hand))),
        ),
        h("figcaption", with_pips(example.caption)),
    )


def _card(card: int, marked: int) -> Markup:
    """A picture of a card. It has no `data-card`, which stands for cards in play."""
    selector = "span.card.marked" if card & marked else "span.card"
    return h(selector, card_face(card), role="img", aria_label=cards_spoken(card))


def _using_the_table() -> Content:
    keys = {
        "← → ↑ ↓": _("Move among your cards"),
        _("Space"): _("Same as a tap on the card"),
        "Enter": _("Play the selected cards"),
        "Esc": _("Clear the selection"),
        **{key.upper(): _(label) for key, (_name, label) in SHORTCUTS.items()},
    }
    return [
        _section(
            _("Playing a card"),
            _(
                "Tap a card to play it, or drag it up to the table. If it can go with others, or "
                "your hand is crowded, the tap selects it: then tap Play."
            ),
            _(
                "For several cards of a rank, tap each. For a run, tap its first and last card. "
                "A dimmed card can’t be played: tap it to see why."
            ),
            _("While the others move, you can choose your card, or tap the table to hurry them."),
        ),
        _section(
            _("Reading the table"),
            _(
                "Gold shows whose turn it is, and each play lies by its player. D is the dealer. "
                "While collecting, the number is the pile, in red if it is short of five cards. "
                "After that it is the cards in hand."
            ),
            _(
                "A big hand has a row for each suit and a column for each rank, so a run lies in "
                "one piece. Trumps are yellow."
            ),
        ),
        _section(
            _("What bots can see"),
            _(
                "Only what you could see in their seat: their own hand, every card that has been "
                "face up, and how many cards there are in each place. Never your hidden cards, "
                "the stock or the face-down trump card."
            ),
            _(
                "Tricks are collected face up, so a bot with a good memory knows much of your "
                "hand in the second half. After a game, the review shows every hand."
            ),
        ),
        _section(
            _("Keyboard"),
            extra=h("dl.keys", [[h("dt", h("kbd", key)), h("dd", keys[key])] for key in keys]),
        ),
    ]
