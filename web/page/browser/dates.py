"""Dates as the player's language writes them."""

from datetime import date
from functools import cache
from typing import Any

from pyscript import window
from pyscript.ffi import to_js

from mas.app.language.texts import language

_LOCALES = {"en": "en-GB"}  # where the language alone would give the wrong country’s dates


@cache
def _format(code: str, **options: str) -> Any:
    return window.Intl.DateTimeFormat.new(_LOCALES.get(code, code), to_js(options))


def day_text(day: date, /, **options: str) -> str:
    """The options are those of `Intl.DateTimeFormat`."""
    noon = window.Date.new(day.year, day.month - 1, day.day, 12)
    return str(_format(language().code, **options).format(noon))


def date_text(milliseconds: int) -> str:
    return str(_format(language().code, dateStyle="medium").format(float(milliseconds)))


def moment_text(milliseconds: int) -> str:
    formatter = _format(language().code, dateStyle="medium", timeStyle="short")
    return str(formatter.format(float(milliseconds)))
