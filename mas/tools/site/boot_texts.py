"""What the boot script, the service worker and the page's head say without Python's help."""

from gettext import GNUTranslations
from io import BytesIO

from mas.tools import catalogue


def translated(language: str) -> dict[str, str]:
    _ = GNUTranslations(BytesIO(catalogue.compiled(language))).gettext
    return {
        "title": _("Mas – the Swedish card game"),
        "description": _(
            "Play Mas and Mjölnarmatte against bots or with friends on one phone. Works offline."
        ),
        "downloading": _("Fetching the game"),
        "starting": _("Shuffling the cards…"),
        "slow": _("This is taking longer than usual."),
        "cutOff": _("The download was cut off. Check your connection and try again."),
        "evicted": _("Part of the game is no longer on this device. Go online to fetch it again."),
        "crashed": _("The game could not start. Your saved games are untouched."),
        "retry": _("Try again"),
        "noScript": _("Mas needs JavaScript and an up-to-date browser."),
        "noWasm": _(
            "Mas needs WebAssembly, which is turned off in this browser. "
            "On an iPhone in Lockdown Mode, make an exception for this website."
        ),
        "tooOld": _(
            "This browser is too old for Mas. "
            "It needs Safari 16.4, Chrome 112, Firefox 113 or later."
        ),
    }
