"""Applies the settings that change the whole page: language, theme, print, deck and handedness."""

from pyscript import document

from mas.app.language import texts
from mas.app.settings import Settings
from page.browser import dom


def apply(settings: Settings) -> texts.Language:
    """Returns the language that the page is to speak."""
    language = dom.boot.setLook(settings.language, settings.theme, settings.large_print)
    root = document.documentElement
    root.dataset.deck = "four" if settings.four_colours else "two"
    root.dataset.handed = "left" if settings.left_handed else "right"
    return texts.shipped(language)
