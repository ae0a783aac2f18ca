"""Prints what is told about a record, in the user's language."""

import os
from collections.abc import Callable, Iterable

import click

from mas.app.language.texts import speaking
from mas.engine.game import Game
from mas.tools import catalogue
from mas.tools.transcripts.record_file import read_game

# In gettext's order of precedence.
_LOCALE_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")


def print_transcript(file: str, lines: Callable[[Game], Iterable[str]]) -> None:
    language = catalogue.loaded(_locale_language())
    with speaking(lambda: language):
        for line in lines(read_game(file)):
            click.echo(line.encode())  # as UTF-8: a Windows pipe's encoding has no suit symbols


def _locale_language() -> str:
    wanted = next(filter(None, map(os.environ.get, _LOCALE_VARIABLES)), "")
    codes = (name.partition("_")[0].partition(".")[0] for name in wanted.split(":"))
    return next((code for code in codes if code in catalogue.LANGUAGES), catalogue.SOURCE_LANGUAGE)
