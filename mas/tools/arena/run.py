"""`mas arena`: bots play each other on duplicate deals."""

import contextlib
import json
import os
import signal
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

import click

from mas.engine.errors import InvalidRules
from mas.engine.rules import Rules
from mas.tools.arena import display
from mas.tools.arena.entrants import maker
from mas.tools.arena.games import Match
from mas.tools.arena.journal import Journal
from mas.tools.arena.report import summarise
from mas.tools.arena.workers import play_all

_INTERRUPTED = 130


def arena(
    bots: Sequence[str],
    variant: str,
    options: Sequence[str],
    games: int,
    seed: int,
    jobs: int | None,
    max_moves: int,
    timeout: float,
    save: Path | None,
    as_json: bool,
) -> None:
    rules = _rules(variant, options, len(bots))
    with contextlib.redirect_stdout(sys.stderr):  # a bot's module may print
        for bot in bots:
            maker(bot)  # refuses a bad name before anything is played
    match = Match(list(bots), rules.variant, rules.house_rules, seed, max_moves)
    games += -games % len(bots)
    journal = Journal(save, match) if save else None
    saved = journal.outcomes if journal else {}
    outcomes = {number: outcome for number, outcome in saved.items() if number < games}

    left = ((match, number) for number in range(games) if number not in outcomes)
    with (
        contextlib.suppress(KeyboardInterrupt),
        _sigterm_as_interrupt(),
        display.progress(len(outcomes), games) as advance,
        contextlib.closing(play_all(left, jobs or os.cpu_count() or 1, timeout)) as results,
    ):
        for outcome in results:
            outcomes[outcome.number] = outcome.for_report()
            if journal:
                journal.add(outcome)
            advance()

    report = summarise(match, outcomes.values())
    if as_json:
        click.echo(json.dumps(report, indent=2))
    else:
        display.show(report)
    if len(outcomes) < games:
        advice = "The same command resumes." if save else "With --save, a run can be resumed."
        click.echo(f"Stopped after {len(outcomes)} of {games} games. {advice}", err=True)
        sys.exit(_INTERRUPTED)
    if report["faults"]:
        sys.exit(1)


@contextlib.contextmanager
def _sigterm_as_interrupt() -> Iterator[None]:
    previous = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, previous)


def _rules(variant: str, options: Sequence[str], seats: int) -> Rules:
    try:
        rules = Rules.of(variant, dict(map(_house_rule, options)))
        rules.check_seats(seats)
    except InvalidRules as error:
        raise click.ClickException(str(error)) from None
    return rules


def _house_rule(text: str) -> tuple[str, object]:
    name, equals, value = (part.strip() for part in text.lower().partition("="))
    if not equals:
        raise click.ClickException(
            f"An option is written NAME=VALUE, such as reserve=12, not “{text}”"
        )
    try:
        return name, json.loads(value)  # numbers, true and false
    except (ValueError, RecursionError):
        return name, value
