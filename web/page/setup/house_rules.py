"""House rules for the chosen game. They apply from the next deal."""

from mas.app.house_rules import TITLES, wording
from mas.app.language.texts import _
from mas.app.language.words import VARIANT_NAMES
from mas.engine.rules import OPTIONS, PRESETS, Rules
from page.shell.screen import Dialog
from page.ui.markup import Markup, h
from page.ui.widgets import button, choices, sheet, with_pips


class HouseRules(Dialog):
    @property
    def _rules(self) -> Rules:
        settings = self.app.settings
        return Rules.of(settings.variant, settings.house_rules.get(settings.variant))

    def render(self) -> Markup:
        rules = self._rules
        about = _("For {game}. Changes apply from the next deal.")
        return sheet(
            _("House rules"),
            h("p.detail", about.format(game=VARIANT_NAMES[rules.variant])),
            [_option(name, rules) for name in OPTIONS],
            footer=[
                button(_("Standard rules"), "reset", disabled=not rules.house_rules),
                button(_("Done"), "back", look="primary"),
            ],
        )

    def on_choose(self, choice: str) -> None:
        name, _equals, index = choice.partition("=")
        options = {**self._rules.house_rules, name: OPTIONS[name][int(index)]}
        self.app.change_settings(lambda old: old.with_house_rules(options))

    def on_reset(self) -> None:
        self.app.change_settings(lambda old: old.with_house_rules({}))


def _option(name: str, rules: Rules) -> Markup:
    title, value = _(TITLES[name]), getattr(rules, name)
    labels = {f"{name}={at}": wording(name, each).label for at, each in enumerate(OPTIONS[name])}
    changed = value != getattr(PRESETS[rules.variant], name)
    return h(
        "div.field",
        h("h3", title, changed and h("span.badge", _("Changed"))),
        choices(title, labels, f"{name}={OPTIONS[name].index(value)}", "choose"),
        h("p.detail", with_pips(wording(name, value).example)),
    )
