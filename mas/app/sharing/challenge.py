"""A deal that someone has sent: playing it from their seat, and comparing how it went."""

import re
import zlib
from typing import NamedTuple

from mas.app.match import Match
from mas.app.seats import Seat, shown_name
from mas.app.texts import _
from mas.engine.events import WentOut

_STAND_IN = Seat(level="casual")
_LABEL = re.compile(r"([0-5]),([0-6]),([01]),(.*)", re.DOTALL)


class Score(NamedTuple):
    place: int  # 1 for the first one out, the number of seats for the mas, 0 for no result
    assisted: bool


def score_of(match: Match, seat: int) -> Score:
    out = [event.seat for event in match.game.history if isinstance(event, WentOut)]
    if seat == match.loser:
        return Score(len(match.seats), match.assisted)
    return Score(out.index(seat) + 1 if seat in out else 0, match.assisted)


def score_text(score: Score, players: int) -> str:
    if score.place == players:
        text = _("Became mas")
    elif score.place == 1:
        text = _("First out of {players}").format(players=players)
    else:
        text = _("Out as number {place} of {players}").format(place=score.place, players=players)
    return _("{result}, assisted").format(result=text) if score.assisted else text


class Rival(NamedTuple):
    """Whoever sent a deal. A shared match keeps this in its label."""

    seat: int
    score: Score
    name: str

    @property
    def shown_name(self) -> str:
        return shown_name(self.name) or _("Your friend")

    def to_label(self) -> str:
        return f"{self.seat},{self.score.place},{self.score.assisted:d},{self.name}"

    @classmethod
    def of(cls, match: Match) -> "Rival | None":
        found = _LABEL.fullmatch(match.label)
        if match.kind != "shared" or not found or int(found[1]) not in match.people:
            return None
        return cls(int(found[1]), Score(int(found[2]), found[3] == "1"), found[4])


class Challenge(NamedTuple):
    dealt: Match  # as the sender sat down to it
    seat: int
    score: Score

    @property
    def rival(self) -> Rival:
        return Rival(self.seat, self.score, self.dealt.seats[self.seat].name)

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
        label = self.rival.to_label()
        return Match(self.dealt.game.copy(), series, self.dealt.seed, "shared", label)


def verdict(mine: Score, rival: Rival) -> str:
    if mine.place == rival.score.place:
        return _("A dead heat!")
    if mine.place < rival.score.place:
        return _("You did better!")
    return _("{name} did better.").format(name=rival.shown_name)
