"""A match's results on disk, a game a line, so that a long run can be stopped and resumed."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from itertools import chain
from pathlib import Path

import click

from mas.tools.arena.games import Match, Outcome

_FORMAT = 1
_MAX_COUNT = 1 << 63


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
            if (fields := _parsed(line)) is None:
                continue
            if not (outcome := _outcome(fields, len(match.entrants))):
                raise click.ClickException(
                    f"{path} has a line that is not a game; delete it to go on: {line[:40]}"
                )
            self.outcomes[outcome.number] = outcome.for_report()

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
    except (ValueError, RecursionError):
        return None


def _outcome(fields: object, entrants: int) -> Outcome | None:
    """The game on a line, unless something in it could not have been written by a match."""
    if not isinstance(fields, dict):
        return None
    try:
        outcome = Outcome(**fields)
        counts = [outcome.number, outcome.moves, *chain.from_iterable(outcome.micros)]
    except TypeError:
        return None
    ended = type(outcome.loser) is int and 0 <= outcome.loser < entrants
    sound = (
        (ended if outcome.fault is None else isinstance(outcome.fault, str))
        and type(outcome.micros) is list
        and len(outcome.micros) == entrants
        and all(type(count) is int and 0 <= count < _MAX_COUNT for count in counts)
    )
    return outcome if sound else None
