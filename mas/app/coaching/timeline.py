"""A game that can be looked at after any number of moves, however long it is."""

from collections.abc import Generator
from typing import NamedTuple

from mas.app.play.match import Match
from mas.app.play.origin import Continued, Received
from mas.app.play.scene import Scene
from mas.app.play.series import Series
from mas.app.play.staging import scene_in
from mas.app.seats import Seat
from mas.app.slices import finish
from mas.engine.events import Event
from mas.engine.game import Game

_LEAST_SPACING = 32  # moves between bookmarks
_MOST_BOOKMARKS = 64  # each holds its own history, so more would make memory grow quadratically


class Still(NamedTuple):
    """The table with every hand open, and what happened next."""

    scene: Scene
    hands: tuple[int, ...]
    move: int  # 0 at the end
    events: list[Event]


class Timeline:
    def __init__(self, game: Game) -> None:
        self.moves = game.moves
        self._end = game
        self._spacing = max(_LEAST_SPACING, len(self.moves) // _MOST_BOOKMARKS)
        self._bookmarks = [game.rewound(0)]

    def game_at(self, step: int) -> Game:
        """A separate game, after `step` moves."""
        if step == len(self.moves):
            return self._end.copy()
        finish(self.bookmark_until(step))
        first = step - step % self._spacing
        return self._advanced(self._bookmarks[first // self._spacing], first, step)

    def bookmark_until(self, last: int) -> Generator[None, None, None]:
        """Replay as far as a step, with a pause after each bookmark."""
        while (step := len(self._bookmarks) * self._spacing) <= last:
            self._bookmarks.append(self._advanced(self._bookmarks[-1], step - self._spacing, step))
            yield

    def still(self, step: int) -> Still:
        game = self.game_at(step)
        scene = scene_in(game, None)
        hands = tuple(game.view(seat).known[seat] for seat in range(game.players))
        move = self.moves[step] if step < len(self.moves) else None
        events = game.play(move) if move else []
        return Still(scene, hands, move or 0, events)

    def _advanced(self, game: Game, first: int, last: int) -> Game:
        game = game.copy()
        for move in self.moves[first:last]:
            game.play(move)
        return game


def continued(match: Match, game: Game, own_name: str) -> Match:
    """A new match that goes on from a point of an old one, which is left as it is."""
    seats = match.seats
    if match.origin == Received():  # the names in a link are other people's
        name = own_name if len(match.people) == 1 else ""
        seats = tuple(Seat(name) if seat.is_person else seat for seat in seats)
    series = Series.fresh(seats)._replace(dealer=match.series.dealer)
    new = Match(game, series, origin=Continued(), assisted=True, open_hands=match.open_hands)
    if not new.people_in and game.turn is not None:  # there would be nothing to do but watch
        new.series = series._replace(seats=_taking_over(seats, game.turn, own_name))
    return new


def _taking_over(seats: tuple[Seat, ...], due: int, own_name: str) -> tuple[Seat, ...]:
    """The player takes the bot's seat that is due, and bots those of the people who are out."""
    people = [seat for seat in seats if seat.is_person]
    player = people[0] if len(people) == 1 else Seat(own_name)
    return tuple(
        player if at == due else seats[due] if seat.is_person else seat
        for at, seat in enumerate(seats)
    )
