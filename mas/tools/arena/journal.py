"""A match's results on disk, a game a line, so that a long run can be stopped and resumed."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path

import click

from mas.tools.arena.games import Match, Outcome

_FORMAT = 1


class Journal:
    def __init__(self, path: Path, match: Match) -> None:
        """Open the file if it belongs to this match, or begin a new one."""
        self._path = path
        heading = {"arena": _FORMAT, **asdict(match)}
        with self._errors_explained():
            text = path.read_text("utf-8-sig", "replace") if path.exists() else ""
        first, *lines = [line for line in text.splitlines() if line.strip()] or [""]
        self.outcomes: dict[int, Outcome] = {}
        if not first:
            self._append(heading)
            return
        found = _parsed(first)
        if not isinstance(found, dict) or found.get("arena") != _FORMAT:
            raise click.ClickException(f"{path} is not a saved match; choose another file")
        for name, value in heading.items():
            if found.get(name) != value:
                raise click.ClickException(
                    f"{path} holds another match: it has {name} {found.get(name)}, not {value}"
                )
        for line in lines:
            # A line that was cut short when the run stopped is just a game to play again.
            if isinstance(fields := _parsed(line), dict):
                try:
                    self.outcomes[fields["number"]] = Outcome(**fields)
                except (KeyError, TypeError):
                    raise click.ClickException(
                        f"{path} has a line that is not a game: {line[:40]}"
                    ) from None

    def add(self, outcome: Outcome) -> None:
        self._append(asdict(outcome))

    def _append(self, entry: object) -> None:
        # The line break comes first, to part the entry from any line that was cut short.
        with self._errors_explained(), self._path.open("a", encoding="utf-8") as file:
            file.write("\n" * (file.tell() > 0) + json.dumps(entry, separators=(",", ":")))

    @contextmanager
    def _errors_explained(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise click.ClickException(f"Cannot save in {self._path}: {error.strerror}") from None


def _parsed(line: str) -> object:
    try:
        return json.loads(line)
    except ValueError:
        return None
