"""One game in a sentence: how much was the cards, and how much the play."""

from mas.app.coaching.risks import log_odds, risk_at
from mas.app.language.texts import _
from mas.app.language.words import percent
from mas.app.play.match import Match
from mas.app.statistics.rating import LOG_ODDS_A_POINT, rating_at
from mas.bots.ladder import RUNGS

_TRUST = 0.6  # one game's score overstates how far apart two players are


def risks(match: Match, seat: int) -> tuple[float, float, float]:
    """Of becoming mas: before the deal, with these cards, and with this play at this table."""
    skill = match.skills[seat]
    assert skill
    by_level = {rung.level: rung.rating for rung in RUNGS}
    others = [by_level[other.level] for other in match.seats if other.level]
    others += [rating_at(one.score) for at, one in match.skills.items() if one and at != seat]
    lead = rating_at(skill.score) - sum(others) / len(others) if others else 0
    cards = min(max(skill.cards, 1), 99) / 100
    play = risk_at(log_odds(cards) - _TRUST * LOG_ODDS_A_POINT * lead)
    return 1 / len(match.seats), cards, min(max(play, 0.01), 0.99)


def sentence(match: Match, seat: int) -> str:
    even, cards, play = map(percent, risks(match, seat))
    text = _(
        "The cards took the risk of becoming mas from {even} to {cards}, and the play to {play}."
    )
    if cards == play:
        text = _("The cards took the risk of becoming mas from {even} to {cards}, where it stayed.")
    return text.format(even=even, cards=cards, play=play)


def praise(score: int) -> str:
    """Whose usual game a score is nearest to."""
    nearest = min(RUNGS, key=lambda rung: abs(rung.rating - rating_at(score)))
    return _("Played like {name}").format(name=nearest.name)
