"""A game with the people and bots who play it: handing over, undo, giving up and saving."""

import os
import time
from collections.abc import Sequence
from dataclasses import dataclass, field

from mas.app import documents
from mas.app.documents import Document
from mas.app.play.origin import Ladder, Origin, Own, Shared, read_origin, write_origin
from mas.app.play.series import Series
from mas.app.play.skill import Judged, Skills, read_skills, write_skills
from mas.app.seats import Seat, write_seats
from mas.app.settings import Settings
from mas.engine import record
from mas.engine.cards import DECK
from mas.engine.events import Drew, Event, KeptTrump, Played, TrumpShown
from mas.engine.game import Game
from mas.engine.moves import DONE, PICKUP, Move
from mas.engine.state import COLLECT

MAX_SEED = 1 << 48
MAX_TIME = 1 << 47  # milliseconds; the year 6429


def now() -> int:
    return int(time.time() * 1000)


def _random_number() -> int:
    return int.from_bytes(os.urandom(6))


@dataclass(slots=True, eq=False)
class Match:
    game: Game
    series: Series  # as it stood before this game
    seed: int = field(default_factory=_random_number)  # for the bots
    origin: Origin = field(default_factory=Own)
    open_hands: bool = False
    id: str = field(default_factory=lambda: os.urandom(8).hex())
    revision: int = 0  # how often it has been stored
    started: int = field(default_factory=now)
    updated: int = field(default_factory=now)
    assisted: bool = False
    resigned: int | None = None
    abandoned: bool = False
    undo_points: list[int] = field(default_factory=list)  # how many moves undo may go back to
    lingering: int | None = None  # see `_lingers`
    skills: Skills = field(default_factory=dict)  # once it is over and scored
    judged: Judged = field(default_factory=dict)  # towards those scores; never stored
    away: tuple[int, ...] = ()  # the people who play on other phones than this one
    stored: str | None = None  # the text last read or written, to notice other tabs

    @classmethod
    def deal(cls, settings: Settings, series: Series | None = None) -> "Match":
        """A new game. In a series the tally goes on, and the mas deals."""
        rules, series = settings.rules, series or Series.fresh(settings.seated)
        players = len(series.seats)
        game = Game.new(rules.variant, players, options=rules.house_rules, dealer=series.dealer)
        return cls(game, series, open_hands=settings.open_hands)

    def same_table(self, settings: Settings) -> Settings:
        """The set-up of the next game here, whatever the start screen has been set to meanwhile."""
        variant = self.game.rules.variant
        return settings._replace(variant=variant, seats=self.seats, open_hands=self.open_hands)

    def following(self, settings: Settings, series: Series | None) -> "Match":
        assert self.loser is not None
        series = series or self.series.after(self.loser)
        return Match.deal(self.same_table(settings), series._replace(dealer=self.loser))

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.series.seats

    @property
    def people(self) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if seat.is_person]

    @property
    def people_here(self) -> list[int]:
        return [seat for seat in self.people if seat not in self.away]

    @property
    def people_in(self) -> list[int]:
        """The people who can still become mas."""
        view = self.game.view(0)
        return [seat for seat in self.people if view.phase == COLLECT or view.hand_sizes[seat]]

    @property
    def covered(self) -> bool:
        """Whether people hide their hands from each other."""
        return len(self.people) > 1 and not self.open_hands

    @property
    def loser(self) -> int | None:
        return self.game.loser if self.resigned is None else self.resigned

    @property
    def over(self) -> bool:
        return self.loser is not None or self.abandoned

    @property
    def decided(self) -> bool:
        """Whether every person has their result, though bots may still be playing."""
        return self.over or not self.people_in

    @property
    def due(self) -> int | None:
        """Who the table waits for."""
        if self.over:
            return None
        return self.game.turn if self.lingering is None else self.lingering

    def options(self) -> list[Move]:
        """What the seat that is due may do."""
        return self.game.legal_moves() if self.lingering is None else [Move(DONE)]

    def forced_move(self) -> Move | None:
        """The only move. Under the cover there is none: making it would tell what a hand lacks."""
        options = self.options()
        return options[0] if len(options) == 1 and not self.covered else None

    def play(self, move: Move, *, chosen: bool = False) -> list[Event]:
        """Make a move and return the events to show now. Undo returns to `chosen` moves."""
        seen = len(self.shown_history())
        if self.lingering is not None and move == DONE:
            self.lingering = None
        else:
            self._make(move, chosen)
        return list(self.shown_history()[seen:])

    def _make(self, move: Move, chosen: bool) -> None:
        seat, moves_before = self.game.turn, len(self.game.moves)
        lingers, shown = self._lingers(move), self.game.shown
        events = self.game.play(move)
        if len(self.people) > 1:
            if chosen:
                self.undo_points = [moves_before] if move != DONE else []
            tells_of_a_hand = move == PICKUP and not chosen
            if tells_of_a_hand or _shows_new_card(events, shown | move if chosen else shown):
                self.undo_points = []
        elif chosen:
            self.undo_points.append(moves_before)
        if lingers and DONE not in self.game.legal_moves():
            self.lingering = seat

    def shown_history(self) -> tuple[Event, ...]:
        """The events so far. While a turn lingers, they end with its own playing and drawing."""
        history = self.game.history
        if self.lingering is None:
            return history
        last = max(
            at for at, event in enumerate(history) if isinstance(event, Played | Drew | KeptTrump)
        )
        return history[: last + 1]

    def _lingers(self, move: Move) -> bool:
        """Whether the person must say `done` even with nothing to add, so nobody can tell."""
        seat = self.game.turn
        return (
            self.covered
            and seat in self.people
            and bool(move & DECK)
            and self.game.rules.collect == "round"
            and self.game.view(0).stock_size > 1
        )

    @property
    def may_be_helped(self) -> bool:
        return self.origin != Ladder() and not self.away

    @property
    def can_undo(self) -> bool:
        return bool(self.undo_points) and not self.decided and self.may_be_helped

    def undo(self) -> None:
        """Go back to a person's last choice. Between people that reveals nothing."""
        self.game = self.game.rewound(self.undo_points.pop())
        self.assisted |= len(self.people) == 1

    def give_up(self, seat: int) -> None:
        self.resigned, self.lingering = seat, None

    def abandon(self) -> None:
        self.abandoned, self.lingering = True, None

    def mark_assisted(self) -> None:
        self.assisted |= not self.decided

    def to_document(self) -> Document:
        return {
            **self._summary(),
            "revision": self.revision,
            "series": self.series.to_document(),
            "seed": self.seed,
            "open_hands": self.open_hands,
            "started": self.started,
            "resigned": self.resigned,
            "undo_points": self.undo_points,
            "lingering": self.lingering,
            "record": self.game.to_record(),
        }

    def to_result(self) -> Document:
        """What statistics need, small enough to read thousands at once."""
        return {
            **self._summary(),
            "variant": self.game.rules.variant,
            "seats": write_seats(self.seats),
            "loser": self.loser,
            "skiten": self.game.got_skiten,
        }

    def _summary(self) -> Document:
        return {
            "id": self.id,
            **write_origin(self.origin),
            "updated": self.updated,
            "assisted": self.assisted,
            "abandoned": self.abandoned,
            **write_skills(self.skills),
            **({"away": list(self.away)} if self.away else {}),
        }

    @classmethod
    def from_document(cls, document: Document) -> "Match":
        """Validate a stored game whole. Raises `MasError` with the cause."""
        game = Game.from_record(record.field(document, "record", dict))
        series = Series.from_document(record.field(document, "series", dict))
        if len(series.seats) != game.players:
            raise documents.unexpected("seats", len(series.seats))
        people = [index for index, seat in enumerate(series.seats) if seat.is_person]
        origin = read_origin(document)
        if isinstance(origin, Shared) and origin.seat not in people:
            raise documents.unexpected("label", document["label"])
        may_linger = people if game.moves and game.phase == COLLECT else []
        undo_points = documents.numbers(document, "undo_points", len(game.moves))
        if undo_points != sorted(set(undo_points)):
            raise documents.unexpected("undo_points", undo_points)
        return cls(
            game,
            series,
            seed=documents.number(document, "seed", MAX_SEED),
            origin=origin,
            open_hands=documents.one_of(document, "open_hands", (True, False)),
            id=documents.short_text(document, "id", 64),
            revision=documents.number(document, "revision", MAX_TIME),
            started=documents.number(document, "started", MAX_TIME),
            updated=documents.number(document, "updated", MAX_TIME),
            assisted=documents.one_of(document, "assisted", (True, False)),
            resigned=documents.one_of(document, "resigned", (None, *people)),
            abandoned=documents.one_of(document, "abandoned", (True, False)),
            undo_points=undo_points,
            lingering=documents.one_of(document, "lingering", (None, *may_linger)),
            skills=read_skills(document.get("skills")),
            away=read_away(document, series.seats),
        )


def read_away(document: Document, seats: Sequence[Seat]) -> tuple[int, ...]:
    away = documents.numbers({"away": [], **document}, "away", len(seats))
    if away != sorted({seat for seat in away if seats[seat].is_person}):
        raise documents.unexpected("away", away)
    return tuple(away)


def _shows_new_card(events: Sequence[Event], known: int) -> bool:
    return any(
        isinstance(event, Drew | TrumpShown) or (isinstance(event, Played) and event.cards & ~known)
        for event in events
    )
