"""Failures of the build that the user can mend, shown without a traceback."""

from collections.abc import Iterator
from contextlib import contextmanager

import click


class BuildError(click.ClickException):
    pass


@contextmanager
def file_errors_explained() -> Iterator[None]:
    """Turn a full disk or a folder without permission into a `BuildError`."""
    try:
        yield
    except OSError as error:
        raise BuildError(f"Cannot write the site: {error}") from error
