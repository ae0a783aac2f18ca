"""`mas replay`: a game told move by move."""

from collections.abc import Iterator, Sequence

from mas.app.language.texts import _
from mas.app.language.words import VARIANT_NAMES, cards_text, suit_name
from mas.app.play.narration import sentence
from mas.app.seats import Player, Seat, cast
from mas.engine.events import Event, TrumpShown
from mas.engine.game import Game
from mas.engine.moves import DONE
from mas.engine.rules import write_options
from mas.engine.start import Position

_INDENT = " " * 6


def lines(played: Game) -> Iterator[str]:
    game = played.rewound(0)
    players = cast([Seat()] * game.players)
    yield " ".join([VARIANT_NAMES[game.rules.variant], *write_options(game.rules.house_rules)])
    if isinstance(game.start, Position):
        yield _("Trump is {suit}").format(suit=suit_name(game.start.trump))
    yield from _hands(game, players)
    yield from (_INDENT + line for line in _told(game.history, players))
    for number, move in enumerate(played.moves, 1):
        mover = players[game.turn or 0]
        events = game.play(move)
        told = _told(events, players)
        if move == DONE:
            told.insert(0, _("{name} added nothing").format(name=mover.name))
        yield f"{number:4}. {move!s:8}  {told[0]}"
        yield from (f"{_INDENT}{'':10}{line}" for line in told[1:])
        if any(isinstance(event, TrumpShown) for event in events):
            yield from _hands(game, players)
    if game.turn is not None:
        yield _("Unfinished: {name} is to move").format(name=players[game.turn].name)


def _told(events: Sequence[Event], players: Sequence[Player]) -> list[str]:
    return [sentence(event, players) for event in events]


def _hands(game: Game, players: Sequence[Player]) -> Iterator[str]:
    for player in players:
        yield f"{player.name}: {cards_text(sum(game.view(player.seat).hand)) or '–'}"
