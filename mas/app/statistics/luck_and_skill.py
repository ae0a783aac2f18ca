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
    others = [_rating(match, other) for other in range(len(match.seats)) if other != seat]
    lead = rating_at(skill.score) - sum(others) / len(others)
    cards = min(max(skill.cards, 1), 99) / 100
    play = risk_at(log_odds(cards) - _TRUST * LOG_ODDS_A_POINT * lead)
    return 1 / len(match.seats), cards, min(max(play, 0.01), 0.99)


def _rating(match: Match, seat: int) -> int:
    """A person without a score is taken to be in the middle of the ladder."""
    if skill := match.skills.get(seat):
        return rating_at(skill.score)
    rungs = (rung for rung in RUNGS if rung.level == match.seats[seat].level)
    return next(rungs, RUNGS[len(RUNGS) // 2]).rating


def sentence(match: Match, seat: int) -> str:
    even, cards, play = map(percent, risks(match, seat))
    text = _("Risk of becoming mas: {even} at first, {cards} by the cards, {play} after the play.")
    if cards == play:
        text = _("Risk of becoming mas: {even} at first, {cards} by the cards and after the play.")
    return text.format(even=even, cards=cards, play=play)


def praise(score: int) -> str:
    """Whose usual game a score is nearest to."""
    nearest = min(RUNGS, key=lambda rung: abs(rung.rating - rating_at(score)))
    return _("Played like {name}").format(name=nearest.name)
