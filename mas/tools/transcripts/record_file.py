"""A game record named on the command line."""

import click

from mas.app import documents
from mas.app.language.texts import N_, _
from mas.app.language.words import explain
from mas.app.storage.records import game_from_file
from mas.engine.errors import MasError
from mas.engine.game import Game

_OS_CAUSES: dict[type[OSError], str] = {
    FileNotFoundError: N_("There is no such file"),
    IsADirectoryError: N_("This is a folder, not a file"),
    PermissionError: N_("You may not read this file"),
}


class Refusal(click.ClickException):
    """Bad input, said in one line that can't steer the terminal."""

    def show(self, file: object = None) -> None:
        text = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in self.message)
        click.echo(text, err=True)


def read_game(path: str) -> Game:
    """Replay the record in a file, or on standard input for "-". Raises `Refusal`."""
    try:
        with click.open_file(path, "rb") as file:
            return game_from_file(file.read(documents.MAX_RECORD_BYTES + 1))
    except OSError as error:
        known = _OS_CAUSES.get(type(error))
        cause = _(known) if known else error.strerror
    except MasError as error:
        cause = explain(error)
    raise Refusal(_("Error: {cause}").format(cause=f"{path}: {cause}"))
