"""Adds entries from elsewhere to what a device holds, losing neither. See docs/storage.md."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from itertools import count
from operator import or_
from typing import Any

from mas.app import documents
from mas.app.documents import BadDocument, NewerDocument
from mas.app.language.texts import N_
from mas.app.play.match import Match
from mas.app.play.origin import Continued
from mas.app.settings import Settings
from mas.app.storage import progress, reminders, tallies
from mas.app.storage.saves import OPEN_GAME, filing, read_match
from mas.app.storage.store import GAME_TABLES, Address, Changes, Expected, kept_aside
from mas.app.storage.tallies import Tallies
from mas.engine.errors import MasError
from mas.engine.moves import Move

_ABOUT_ONE_DEVICE = (OPEN_GAME, ("profile", reminders.KEY), ("profile", "phones"))
_BRANCH = "~"  # "ID~2" is a second way that the game "ID" went
_MAX_ROOT = 56


class Merge:
    """The changes that an import would make. It stores nothing itself."""

    def __init__(self, held: dict[Address, str]) -> None:
        self.changes: dict[Address, str | None] = {}
        self.faults: list[tuple[Address, MasError]] = []  # unreadable, and so kept aside
        self.added = self.advanced = self.branched = self.known = self.mended = 0  # games
        self.other_settings: Settings | None = None  # the backup's, where the device keeps its own
        self._held = held
        self._taken_games: set[str] = set()
        self._branches: defaultdict[str, list[str]] = defaultdict(list)
        for table, key in held:
            if table in GAME_TABLES:
                self._branches[_root(key)].append(key)

    @property
    def expected(self) -> Expected:
        """What storage must still hold for the changes to be right."""
        games = [("finished", key) for table, key in self.changes if table == "games"]
        return {at: (self._held.get(at),) for at in (*self.changes, *games)}

    @property
    def changed_games(self) -> set[str]:
        return {key for table, key in self.changes if table in GAME_TABLES}

    def take(self, at: Address, text: str) -> None:
        """Validate an entry and merge it. Games must come before results."""
        table, key = at
        try:
            if table in GAME_TABLES:
                self._take_game(key, text)
                self._taken_games.add(key)
            elif self._now(at) == text or at in _ABOUT_ONE_DEVICE:
                return
            elif at == ("profile", tallies.FIRST_RELEASE_KEY):
                migrated = Tallies.from_first_release(documents.load(text)).to_document()
                self._take_profile((table, tallies.KEY), documents.dump(migrated))
            elif table == "profile":
                self._take_profile(at, text)
            elif table == "damaged":
                self._change({at: text} if self._now(at) is None else kept_aside(at, text))
            elif key not in self._taken_games:  # a game brings its own result
                raise BadDocument(N_("The game behind this result is missing"))
            elif at not in self.changes:  # or it has just been written from its game
                self._mend_result(key)
        except MasError as error:
            self.faults.append((at, error))
            self._change(kept_aside(at, text))

    def _now(self, at: Address) -> str | None:
        return self.changes[at] if at in self.changes else self._held.get(at)

    def _change(self, changes: Changes) -> None:
        self.changes |= {at: text for at, text in changes.items() if text != self._now(at)}

    def _take_profile(self, at: Address, text: str) -> None:
        parse, write, unite = self._profile_rules(at[1])
        theirs, held = parse(documents.load(text)), self._now(at)
        if held is None:
            self._change({at: text})
            return
        try:
            stored = documents.load(held)
            ours = parse(stored)
        except NewerDocument:
            self._change(kept_aside(at, text))
        except MasError:
            self._change({at: text, **kept_aside(at, held)})
        else:
            if new := documents.changed(write(ours), write(unite(ours, theirs))):
                self._change({at: documents.dump(stored | new)})

    def _profile_rules(self, key: str) -> tuple[Callable[..., Any], ...]:
        """How to read an entry, how to write it, and what comes of ours meeting theirs."""
        if key.startswith(progress.PREFIX):
            return progress.from_document, progress.to_document, or_
        if key == "settings":
            return Settings.from_document, Settings.to_document, self._unite_settings
        if key == tallies.KEY:
            return Tallies.from_document, Tallies.to_document, or_
        return dict, dict, lambda ours, _theirs: ours

    def _unite_settings(self, ours: Settings, theirs: Settings) -> Settings:
        """A device without games takes what it has left at the default. The rest is a choice."""
        united = ours
        if not any(table in GAME_TABLES for table, _key in self._held):
            trios = zip(ours, theirs, Settings(), strict=True)
            united = Settings._make(their if our == usual else our for our, their, usual in trios)
        united = united.remembering(ours.names + theirs.names)
        if (theirs := theirs._replace(names=united.names)) != united:
            self.other_settings = theirs
        return united

    def _take_game(self, game_id: str, text: str) -> None:
        if any(self._now((table, game_id)) == text for table in GAME_TABLES):
            self.known += 1
            return
        theirs = Match.from_document(documents.load(text))
        if not (game_id.isprintable() and game_id == theirs.id != ""):
            raise documents.unexpected("id", game_id)
        for rival in dict.fromkeys([game_id, *self._branches[_root(game_id)]]):
            if (ours := self._held_game(rival)) is None:
                continue
            if _includes(ours, theirs):
                self.known += 1
                return
            if _includes(theirs, ours):
                self.advanced += 1
                theirs.id, theirs.origin = ours.id, ours.origin
                theirs.series = theirs.series._replace(seats=ours.seats)
                theirs.assisted |= ours.assisted
                if theirs.away != ours.away:  # it comes from another phone at the same table
                    theirs.away, theirs.skills = ours.away, {}
                self._change(filing(theirs))
                return
        if self._is_free(game_id):
            self.added += 1
            self._change(filing(theirs, text))
        else:
            self.branched += 1
            ids = (f"{_root(game_id)}{_BRANCH}{number}" for number in count(2))
            # One game has one result, so the second branch is like a game played on from a review.
            theirs.id, theirs.origin = next(filter(self._is_free, ids)), Continued()
            self._change(filing(theirs))

    def _mend_result(self, game_id: str) -> None:
        """Write a result anew from its game, if it is missing or says something else."""
        at, match = ("results", game_id), self._held_game(game_id)
        if match is None or not match.over:
            return
        right, held = match.to_result(), self._now(at)
        try:
            if held is not None and right.items() <= documents.load(held).items():
                return
        except NewerDocument:
            return
        except MasError:
            pass
        self.mended += 1
        self._change({at: documents.dump(right), **({} if held is None else kept_aside(at, held))})

    def _held_game(self, game_id: str) -> Match | None:
        """The device's game, if it can be read. A damaged one makes way."""
        for at in ((table, game_id) for table in GAME_TABLES):
            if (text := self._now(at)) is not None:
                try:
                    return read_match(game_id, text)
                except NewerDocument:
                    return None
                except MasError:
                    self._change({at: None, **kept_aside(at, text)})
        return None

    def _is_free(self, game_id: str) -> bool:
        return all(self._now((table, game_id)) is None for table in GAME_TABLES)


def _root(game_id: str) -> str:
    return game_id.partition(_BRANCH)[0][:_MAX_ROOT]


def _includes(later: Match, earlier: Match) -> bool:
    """Whether one game is the other, or has gone on from where the other stands."""
    ours, theirs = later.game, earlier.game
    if (ours.rules, ours.start, later.people) != (theirs.rules, theirs.start, earlier.people):
        return False  # names aren't compared, since people can be renamed
    if earlier.over:
        same_end = (later.resigned, later.abandoned) == (earlier.resigned, earlier.abandoned)
        return same_end and (
            ours.moves == theirs.moves
            or (later.over and _moves_that_count(later) == _moves_that_count(earlier))
        )
    return ours.moves[: len(theirs.moves)] == theirs.moves


def _moves_that_count(match: Match) -> list[Move]:
    """Up to where the people are out. How the bots go on is first stored as a guess."""
    moves = match.game.moves
    if match.people_in:
        return list(moves)
    replayed = replace(match, game=match.game.rewound(0))
    while replayed.people_in:
        replayed.game.play(moves[len(replayed.game.moves)])
    return list(replayed.game.moves)
