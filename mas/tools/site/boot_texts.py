"""What the boot script, the service worker and the page's head say without Python's help."""

from mas.tools import catalogue
from mas.tools.site import browsers


def translated(language: str) -> dict[str, str]:
    _ = catalogue.loaded(language).catalogue.gettext
    return {
        "title": _("Mas – the Swedish card game"),
        "description": _(
            "Play Mas and Mjölnarmatte against bots or with friends on one phone or several. "
            "Works offline."
        ),
        "pitch": _("A card game for 2–6 players. Free, and works offline."),
        "downloading": _("Fetching the game"),
        "starting": _("Shuffling the cards…"),
        "slow": _("This is taking longer than usual."),
        "cutOff": _("The download was cut off. Check your connection and try again."),
        "evicted": _("Part of the game is no longer on this device. Go online to fetch it again."),
        "damaged": _("Part of the game is damaged. Try again to fetch it anew."),
        "blocked": _(
            "Part of the game was blocked, most likely by an ad blocker or another extension. "
            "Allow this website in it and try again."
        ),
        "sandboxed": _("Mas can’t run inside this page. Open it in a tab of its own."),
        "fromDisk": _("Mas can’t run from a file. Put it on a web server, or use “mas serve”."),
        "stopped": _("Mas ran into an error and has stopped. Reload to go on from the last save."),
        "reload": _("Reload"),
        "inApp": _(
            "Mas is open inside another app, where it may not work offline or save files. "
            "Tap the app’s menu (⋯) and choose to open it in your browser."
        ),
        "playHere": _("Play here anyway"),
        "crashed": _("The game could not start. Your saved games are untouched."),
        "retry": _("Try again"),
        "noScript": _(
            "Mas needs JavaScript and an up-to-date browser. If you have both, "
            "allow this website in your ad blocker and reload."
        ),
        "noWasm": _(
            "Mas needs WebAssembly, which is turned off in this browser. "
            "On an iPhone in Lockdown Mode, make an exception for this website."
        ),
        "tooOld": _(
            "This browser is too old for Mas. "
            "It needs Safari {safari}, Chrome {chrome}, Firefox {firefox} or later."
        ).format(**browsers.OLDEST),
    }
