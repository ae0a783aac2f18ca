"""`mas replay`: check a game record and tell it move by move."""

from collections.abc import Iterator, Sequence

import click

from mas.app.narration import sentence
from mas.app.seats import Player, Seat, cast
from mas.app.texts import _
from mas.app.words import VARIANT_NAMES, cards_text, suit_name
from mas.engine.events import Event, TrumpShown
from mas.engine.game import Game
from mas.engine.moves import DONE
from mas.engine.start import Position
from mas.tools import terminal
from mas.tools.record_file import read_game

_INDENT = " " * 6


@click.command("replay")
@click.argument("file")
def command(file: str) -> None:
    """Check a game record and print it move by move.

    FILE is a record exported from the app, or - for standard input.
    """
    terminal.use_locale_language()
    terminal.print_lines(_story(read_game(file)))


def _story(played: Game) -> Iterator[str]:
    game = played.rewound(0)
    players = cast([Seat()] * game.players)
    options = (f"{name}={str(value).lower()}" for name, value in game.rules.house_rules.items())
    yield " ".join([VARIANT_NAMES[game.rules.variant], *options])
    if isinstance(game.start, Position):
        yield _("Trump is {suit}").format(suit=suit_name(game.start.trump))
    yield from _hands(game, players)
    yield from (_INDENT + line for line in _told(game.history, players))
    for number, move in enumerate(played.moves, 1):
        mover = players[game.turn or 0]
        events = game.play(move)
        lines = _told(events, players)
        if move == DONE:
            lines.insert(0, _("{name} added nothing").format(name=mover.name))
        yield f"{number:4}. {move!s:8}  {lines[0]}"
        yield from (f"{_INDENT}{'':10}{line}" for line in lines[1:])
        if any(isinstance(event, TrumpShown) for event in events):
            yield from _hands(game, players)
    if game.turn is not None:
        yield _("Unfinished: {name} is to move").format(name=players[game.turn].name)


def _told(events: Sequence[Event], players: Sequence[Player]) -> list[str]:
    return [sentence(event, players) for event in events]


def _hands(game: Game, players: Sequence[Player]) -> Iterator[str]:
    for player in players:
        yield f"{player.name}: {cards_text(sum(game.view(player.seat).hand)) or '–'}"
