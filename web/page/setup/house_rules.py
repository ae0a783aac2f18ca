"""House rules for the chosen game. They apply from the next deal."""

from mas.app.house_rules import TITLES, wording
from mas.app.language.texts import _
from mas.app.language.words import VARIANT_NAMES
from mas.app.play.match import Match
from mas.app.play.origin import Own
from mas.app.settings import Settings
from mas.engine.rules import OPTIONS, PRESETS, Option, Rules
from page.shell.screen import Dialog
from page.ui.markup import Markup, h
from page.ui.widgets import button, choices, sheet, with_pips


class HouseRules(Dialog):
    async def load(self, match: Match | None) -> None:
        """From a game's menu, the rules are those of the next game at that table."""
        self._match = match if match and match.origin == Own() else None

    @property
    def _next(self) -> Settings:
        return self._match.same_table(self.app.settings) if self._match else self.app.settings

    @property
    def _rules(self) -> Rules:
        return Rules.of(self._next.variant, self._next.house_rules.get(self._next.variant))

    def render(self) -> Markup:
        rules = self._rules
        about = _("For {game}. Changes apply from the next deal.")
        return sheet(
            _("House rules"),
            h("p.detail", about.format(game=VARIANT_NAMES[rules.variant])),
            [_option(name, rules, self._next.rules) for name in OPTIONS],
            footer=[
                button(_("Standard rules"), "reset", disabled=not rules.house_rules),
                button(_("Done"), "back", look="primary"),
            ],
        )

    def on_choose(self, choice: str) -> None:
        name, _equals, index = choice.partition("=")
        self._set({**self._rules.house_rules, name: OPTIONS[name][int(index)]})

    def on_reset(self) -> None:
        self._set({})

    def _set(self, options: dict[str, Option]) -> None:
        variant = self._next.variant
        self.app.change_settings(lambda old: old.with_house_rules(variant, options))


def _option(name: str, rules: Rules, in_force: Rules) -> Markup:
    title, value = _(TITLES[name]), getattr(rules, name)
    labels = {f"{name}={at}": wording(name, each).label for at, each in enumerate(OPTIONS[name])}
    changed = value != getattr(PRESETS[rules.variant], name)
    badge = _("Changed") if value == getattr(in_force, name) else _("Not with these players")
    return h(
        "div.field",
        h("h3", title, changed and h("span.badge", badge)),
        choices(title, labels, f"{name}={OPTIONS[name].index(value)}", "choose"),
        h("p.detail", with_pips(wording(name, value).example)),
    )
