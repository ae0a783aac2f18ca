"""Text for the terminal, in the user's language."""

import os
from collections.abc import Iterable

import click

from mas.app import texts
from mas.app.texts import _
from mas.tools import catalogue

# In gettext's order of precedence.
_LOCALE_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")


class Refusal(click.ClickException):
    """Bad input, said in one line that can't steer the terminal."""

    def show(self, file: object = None) -> None:
        text = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in self.message)
        click.echo(_("Error: {cause}").format(cause=text), err=True)


def use_locale_language() -> None:
    wanted = next(filter(None, map(os.environ.get, _LOCALE_VARIABLES)), "")
    codes = (name.partition("_")[0].partition(".")[0] for name in wanted.split(":"))
    language = next((code for code in codes if code in texts.LANGUAGES), "en")
    texts.use(language, catalogue.compiled(language))


def print_lines(lines: Iterable[str]) -> None:
    """Always as UTF-8: a Windows pipe's own encoding has no suit symbols."""
    for line in lines:
        click.echo(line.encode())
