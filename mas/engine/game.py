"""A game from the deal to the loser: the checked, public face of the engine."""

import random
from collections.abc import Mapping

from mas.engine import core
from mas.engine.cards import DECK, each, write_cards
from mas.engine.diagram import diagram, heading
from mas.engine.errors import N_, IllegalMove, InvalidRecord, excerpt
from mas.engine.events import Event
from mas.engine.moves import Move
from mas.engine.record import FORMAT, Record, read_record, write_record
from mas.engine.rng import shuffled
from mas.engine.rules import Rules
from mas.engine.start import Deal, Position
from mas.engine.state import State
from mas.engine.view import View, or_none, view_of


class Game:
    def __init__(self, rules: Rules, start: Deal | Position) -> None:
        self.rules = rules
        self.start = start
        self._state = start.first_state(rules)
        self._moves: list[Move] = []

    def __repr__(self) -> str:
        return f"<Game {heading(self._state)}>"

    def __str__(self) -> str:
        return diagram(self._state)

    @classmethod
    def new(
        cls,
        variant: str = "mas",
        players: int = 4,
        *,
        options: Mapping[str, object] | None = None,
        dealer: int = 0,
        seed: int | str | None = None,
    ) -> "Game":
        """Shuffle and deal. A seed gives the same deck on every Python version."""
        if not isinstance(seed, int | float | str | bytes | None):
            raise InvalidRecord(f"A seed is a number or text, not a {type(seed).__name__}")
        if options is None or isinstance(options, Mapping):
            options = dict(options or {})
        rng = random.SystemRandom() if seed is None else random.Random(seed)
        return cls.from_record(
            {
                "format": FORMAT,
                "variant": variant,
                "options": options,
                "players": players,
                "dealer": dealer,
                "deck": " ".join(map(write_cards, shuffled(each(DECK), rng))),
                "moves": [],
            }
        )

    @classmethod
    def from_record(cls, record: object) -> "Game":
        """Replay a record. Raises `InvalidRecord`, naming the fault and its move."""
        rules, start, moves = read_record(record)
        game = cls(rules, start)
        state = game._state
        state.log = None  # see `_logged`
        for number, text in enumerate(moves, 1):
            try:
                # A lean `play`, since importing a backup spends its time here.
                move = Move.parse(text) if type(text) is str else game.check(text)
                if (mask := int(move)) not in core.legal_moves(state, mask):
                    game.check(move)
                core.apply(state, mask)
                game._moves.append(move)
            except IllegalMove as error:
                raise InvalidRecord(
                    N_("Move {number} ({text}): {cause}"),
                    number=number,
                    text=excerpt(text),
                    cause=error,
                ) from error
        return game

    def to_record(self) -> Record:
        return write_record(self.rules, self.start, self._moves)

    @property
    def players(self) -> int:
        return len(self._state.hands)

    @property
    def dealer(self) -> int:
        return self._state.dealer

    @property
    def phase(self) -> str:
        """One of "collect", "shed" and "over"."""
        return self._state.phase

    @property
    def turn(self) -> int | None:
        return or_none(self._state.turn)

    @property
    def loser(self) -> int | None:
        return or_none(self._state.loser)

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(self._moves)

    @property
    def history(self) -> tuple[Event, ...]:
        """Every event so far. All of it is public."""
        return tuple(self._logged().log or ())

    @property
    def shown(self) -> int:
        """The mask of all cards that have been face up."""
        return self._state.shown

    @property
    def got_skiten(self) -> list[int]:
        """The seats that did."""
        return [seat for seat, cards in enumerate(self._state.skiten) if cards]

    def legal_moves(self) -> list[Move]:
        return [Move(move) for move in core.legal_moves(self._state)]

    def check(self, move: Move | str) -> Move:
        """Return the move if it can be made now, and raise `IllegalMove` if not."""
        if not isinstance(move, Move):
            move = Move.parse(move if isinstance(move, str) else excerpt(move))
        if error := core.why_illegal(self._state, move):
            raise error
        return move

    def play(self, move: Move | str) -> list[Event]:
        """Make a move and return what happened. An illegal one raises and changes nothing."""
        move = self.check(move)
        log = self._logged().log
        assert log is not None
        before = len(log)
        core.apply(self._state, int(move))
        self._moves.append(move)
        return log[before:]

    def copy(self) -> "Game":
        game = Game(self.rules, self.start)
        game._moves, game._state = self._moves[:], self._state.copy()
        game._state.log = list(self.history)
        return game

    def rewound(self, moves: int) -> "Game":
        """A separate game, as this one stood after its first `moves` moves."""
        game = Game(self.rules, self.start)
        game._moves = self._moves[:moves]
        for move in game._moves:
            core.apply(game._state, int(move))
        return game

    def view(self, seat: int) -> View:
        if not isinstance(seat, int) or not 0 <= seat < self.players:
            raise ValueError(f"There is no seat {seat!r} in a game of {self.players} players")
        return view_of(self._logged(), seat)

    def _logged(self) -> State:
        """A record is checked without its events, since most of a backup's are never wanted."""
        if self._state.log is None:
            self._state.log = self.rewound(len(self._moves))._state.log
        return self._state
