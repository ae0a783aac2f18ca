"""Applies the settings that change the whole page: language, theme, deck and handedness."""

import json
from contextlib import suppress

import js
from pyodide.ffi import JsException

from mas.app import texts
from mas.app.settings import Settings


def apply(settings: Settings) -> None:
    wanted = (tag[:2].lower() for tag in js.navigator.languages)
    language = settings.language or next((tag for tag in wanted if tag in texts.LANGUAGES), "en")
    if language != texts.language():
        texts.use_shipped(language)
    root = js.document.documentElement
    root.lang = language
    root.dataset.theme = settings.theme
    root.dataset.deck = "four" if settings.four_colours else "two"
    root.dataset.handed = "left" if settings.left_handed else "right"
    # The boot script reads this copy, to paint the start screen right before Python is up.
    with suppress(JsException):
        look = {"language": settings.language, "theme": settings.theme}
        js.localStorage.setItem("mas:look", json.dumps(look))
