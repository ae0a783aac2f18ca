"""The game in a minute, for someone whose first sight of it is a deal that counts."""

from mas.app.language.texts import _
from mas.app.teaching.introduction import introduction
from mas.engine.rules import Rules
from page.learning.rules import topic_section
from page.shell.screen import Dialog
from page.ui.markup import Markup
from page.ui.widgets import button, sheet


class Introduction(Dialog):
    async def load(self, rules: Rules) -> None:
        self._rules = rules

    def render(self) -> Markup:
        return sheet(
            _("The game in a minute"),
            [topic_section(topic, self._rules) for topic in introduction(self._rules)],
            footer=button(_("Got it"), "back", look="primary"),
        )
