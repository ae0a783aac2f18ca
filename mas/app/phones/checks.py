"""Whether a message of the right shape also makes sense, before any of it is used."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from mas.app import documents
from mas.app.phones.messages import Roster
from mas.app.play.frames import Choice, Cover, Frame
from mas.app.play.match import Match
from mas.app.play.narration import moment, sentence
from mas.app.play.origin import Own
from mas.app.play.scene import Scene, unfold
from mas.app.play.skill import Skills, read_skills
from mas.app.play.turn import Turn
from mas.app.seats import Seat, cast, read_seats, write_seats
from mas.engine.cards import DECK
from mas.engine.moves import CHANCE, DONE, PICKUP
from mas.engine.rules import Rules
from mas.engine.state import COLLECT, OVER, SHED

MAX_GUEST_NAME = 40

_TOKEN = re.compile("[0-9a-f]{16,32}")
_MAX_EVENTS = 60

# Fields are judged by their names, in whichever record they are.
_SEATS = {"seat", "seats", "own", "viewer", "turn", "dealer", "keeper", "loser", "expected"}
_CARDS = {"card", "cards", "hand", "piles", "given", "received"}
_COUNTS = {"count", "hand_sizes", "stock_size", "reserve_size", "discard_count", "trick_size"}
_PLAYS = {"table", "plays", "open_hands"}


def tidy_name(name: str) -> str:
    """One line, without characters that steer the text round it."""
    words = ("".join(filter(str.isprintable, word)) for word in name.split())
    return " ".join(filter(None, words))[:MAX_GUEST_NAME].strip()


def check_token(text: str) -> str:
    """A game's id or a guest's key."""
    _require(_TOKEN.fullmatch(text), "id")
    return text


def check_seats(seats: Sequence[Seat]) -> None:
    _require(read_seats({"seats": write_seats(seats)}) == tuple(seats), "seats")


def check_roster(roster: Roster) -> None:
    check_seats([sitter.seat for sitter in roster.sitters])
    _require(0 <= roster.you < len(roster.sitters), "you")


def finished_match(text: str) -> Match:
    document = documents.load(text)
    match = Match.from_document(document)
    check_token(match.id)
    is_ours = match.origin == Own() and len(match.people_here) == 1
    _require(match.loser is not None and is_ours and not match.skills, "game")
    return match


def own_skills(text: str, match: Match) -> Skills:
    skills = read_skills(documents.load(text).get("skills"))
    _require(list(skills) == match.people_here, "skills")
    return skills


def check_frame(frame: Frame, before: Frame | None) -> None:
    """Raises `MasError` unless a table that shows `before` can go on to this frame."""
    scene, prompt, rules = frame.scene, frame.prompt, frame.scene.rules
    check_seats(frame.seats)
    _require(Rules.of(rules.variant, {}).max_seats == rules.max_seats, "rules")
    _require(Rules.of(rules.variant, rules.house_rules) == rules, "rules")
    players = rules.check_seats(len(frame.seats))
    _require(len(frame.events) <= _MAX_EVENTS and _is_in_range(frame, players), "frame")
    _require(scene.phase in (COLLECT, SHED, OVER) and scene.trump in (None, 0, 1, 2, 3), "scene")
    _require(len(scene.hand_sizes) == len(scene.piles) == players, "scene")
    _require(0 <= scene.round_start <= len(scene.table), "scene")
    _require(frame.own == (() if scene.viewer is None else (scene.viewer,)), "own")
    _require(not (frame.covered or frame.note or frame.notice or frame.can_undo), "frame")
    _require(not isinstance(prompt, Cover), "prompt")
    if isinstance(prompt, Choice):
        _require(prompt.options and prompt.task is None, "prompt")
        _require(all(_can_be_made(move, scene) for move in prompt.options), "prompt")
    if before is not None:
        _require((before.seats, before.scene.rules) == (frame.seats, rules), "frame")
    try:
        _rehearse(frame, before.scene if before and frame.cue == "events" else scene)
    except (ArithmeticError, AssertionError, LookupError, TypeError, ValueError) as error:
        raise documents.unexpected("frame", error) from None


def _rehearse(frame: Frame, start: Scene) -> None:
    """Do what the table will do with the frame."""
    players = cast(frame.seats)
    for event, _scene in unfold(start, frame.events, frame.scene.hand):
        sentence(event, players)
        moment(event, players)
    if frame.last_trick:
        sentence(frame.last_trick.ending, players)
    if isinstance(frame.prompt, Choice):
        turn = Turn(frame.scene, frame.prompt)
        _require(turn.question and turn.would_pick_up >= 0, "prompt")


def _can_be_made(move: int, scene: Scene) -> bool:
    return move in (CHANCE, DONE, PICKUP) or (move > 0 and not move & ~scene.hand)


def _is_in_range(record: object, players: int) -> bool:
    for name, value in _fields(record):
        if name in _PLAYS:
            if not all(0 <= seat < players and 0 < cards <= DECK for seat, cards in value):
                return False
        elif name in _SEATS or name in _CARDS or name in _COUNTS:
            most = players - 1 if name in _SEATS else DECK if name in _CARDS else 52
            if not all(0 <= each <= most for each in value if type(each) is int):
                return False
    return True


def _fields(record: Any) -> Iterator[tuple[str, tuple[Any, ...]]]:
    """The fields of a record and of those in it. A single value comes as a tuple of one."""
    for name in record.__match_args__:
        value = getattr(record, name)
        values = value if type(value) is tuple else (value,)
        yield name, values
        for each in values:
            if hasattr(each, "__match_args__"):
                yield from _fields(each)


def _require(holds: object, name: str) -> None:
    if not holds:
        raise documents.unexpected("message", name)
