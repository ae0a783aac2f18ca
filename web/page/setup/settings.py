"""How the app looks, sounds and plays."""

from mas.app.language.texts import LANGUAGES, _, language
from page.data.notices import update_offer
from page.shell import routes
from page.shell.screen import Dialog
from page.ui.markup import Markup, h
from page.ui.widgets import choices, icon, large_print_switch, row, sheet, switch


class SettingsDialog(Dialog):
    def render(self) -> Markup:
        themes = {"auto": _("Automatic"), "light": _("Light"), "dark": _("Dark")}
        speeds = {"slow": _("Slow"), "normal": _("Normal"), "fast": _("Fast")}
        return sheet(
            _("Settings"),
            update_offer(self.app),
            large_print_switch(self.app.settings.large_print),
            self._choice("language", _("Language"), LANGUAGES),
            self._choice("theme", _("Theme"), themes),
            self._choice("speed", _("Speed"), speeds),
            h("h3", _("Playing")),
            self._switch("confirm_moves", _("Confirm each move"), _("Select first, then confirm.")),
            self._switch(
                "play_forced",
                _("Play forced moves for me"),
                _("When there is no choice. Not where people hide their hands: it would tell."),
            ),
            self._switch(
                "undo", _("Undo against bots"), _("A game with an undo counts as assisted.")
            ),
            self._switch("tips", _("Tips"), _("One line the first time a rule matters.")),
            self._switch(
                "memory_aid",
                _("Memory aid"),
                _("Shows what a perfect memory would know. Using it counts as assisted."),
            ),
            h("h3", _("Look and feel")),
            self._switch("sound", _("Sound")),
            self._switch(
                "banter", _("Table talk"), _("Faces that react, and a remark now and then.")
            ),
            self._switch("haptics", _("Vibration"), _("On phones that can.")),
            self._switch("four_colours", _("Four-colour deck"), _("Each suit has its own colour.")),
            self._switch("left_handed", _("Left-handed"), _("Puts the main button on the left.")),
            h("h3", _("This device")),
            row(icon("archive"), _("Backup and import"), "open", routes.data),
            row(icon("smartphone"), _("Add to the home screen"), "open", routes.install),
            row(icon("info"), _("About Mas"), "open", routes.about),
        )

    def _choice(self, name: str, title: str, labels: dict[str, str]) -> Markup:
        chosen = getattr(self.app.settings, name) or language().code
        options = {f"{name}={value}": label for value, label in labels.items()}
        return h("div.field", h("h3", title), choices(title, options, f"{name}={chosen}", "choose"))

    def _switch(self, name: str, title: str, detail: str = "") -> Markup:
        return switch(title, getattr(self.app.settings, name), name, detail)

    def on_choose(self, choice: str) -> None:
        self.app.set_setting(*choice.split("="))
