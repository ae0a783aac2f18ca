"""A deal that someone has sent: playing it from their seat, and comparing how it went."""

import zlib
from dataclasses import replace
from typing import NamedTuple

from mas.app.language.texts import _
from mas.app.play.match import Match
from mas.app.play.origin import Score, Shared
from mas.app.seats import Seat, shown_name
from mas.engine.events import WentOut

_STAND_IN = Seat(level="casual")


def score_of(match: Match, seat: int) -> Score:
    out = [event.seat for event in match.game.history if isinstance(event, WentOut)]
    place = len(match.seats) if seat == match.loser else out.index(seat) + 1 if seat in out else 0
    # Or one good move and a resignation would beat everybody.
    skill = None if seat == match.resigned else match.skills.get(seat)
    return Score(place, match.assisted, skill.score if skill else None)


def score_text(score: Score, players: int) -> str:
    if score.place == players:
        text = _("Became mas")
    elif score.place == 1:
        text = _("First out of {players}").format(players=players)
    else:
        text = _("Out as number {place} of {players}").format(place=score.place, players=players)
    if score.skill is not None:
        text = f"{_('Skill {score}').format(score=score.skill)} · {text}"
    return _("{result}, assisted").format(result=text) if score.assisted else text


def rival_name(origin: Shared) -> str:
    return shown_name(origin.rival) or _("Your friend")


class Challenge(NamedTuple):
    dealt: Match  # as the sender sat down to it
    seat: int
    score: Score

    @classmethod
    def of(cls, match: Match, seat: int) -> "Challenge":
        """The deal of a game, with how it has gone for a seat."""
        return cls(replace(match, game=match.game.rewound(0)), seat, score_of(match, seat))

    @property
    def origin(self) -> Shared:
        return Shared(self.seat, self.score, self.dealt.seats[self.seat].name)

    @property
    def key(self) -> str:
        """What the ids of all attempts at this deal begin with. They are stored: keep it stable."""
        deal = f"{self.dealt.game.to_record()} {self.dealt.seed} {self.seat}"
        return f"shared-{zlib.crc32(deal.encode()):08x}-"

    def match(self, name: str, *, alone: bool = True) -> Match:
        """A new attempt. For someone who plays `alone`, bots take other people's seats."""
        other = _STAND_IN if alone else Seat()
        seats = [other if seat.is_person else seat for seat in self.dealt.seats]
        seats[self.seat] = Seat(name)
        series = self.dealt.series._replace(seats=tuple(seats))
        return Match(self.dealt.game.copy(), series, self.dealt.seed, self.origin)


def verdict(mine: Score, rival: Shared) -> str:
    """By skill and then by place; by place alone if either has no skill score."""
    own, theirs = mine.order, rival.score.order
    if None in (mine.skill, rival.score.skill):
        own, theirs = (0, mine.place), (0, rival.score.place)
    if own == theirs:
        return _("A dead heat!")
    if own < theirs:
        return _("You did better!")
    return _("{name} did better.").format(name=rival_name(rival))
