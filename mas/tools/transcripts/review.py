"""`mas review`: the analysis that the app's review shows, as text or as JSON."""

import json
from collections.abc import Iterator

from mas.app.coaching import verdicts
from mas.app.coaching.analysis import Analysis
from mas.app.coaching.scoring import skills_of
from mas.app.language.texts import _
from mas.app.language.words import move_text
from mas.app.play.claims import reason_text
from mas.app.play.skill import Skills
from mas.app.seats import Seat, cast
from mas.app.slices import finish
from mas.app.statistics.rating import rating_at
from mas.engine.game import Game
from mas.engine.moves import Move

_COLUMN = 11


def lines(game: Game) -> Iterator[str]:
    analysis, players = Analysis.of(game), cast([Seat()] * game.players)
    yield _("Risk of becoming mas before each move, with every hand open")
    yield " " * 5 + "".join(f"{player.name:>{_COLUMN}}" for player in players)
    for step, risks in enumerate(analysis.risks):
        figures = (verdicts.percent(risk, certain=analysis.is_certain(step)) for risk in risks)
        number, move = "", ""
        if step < len(analysis.moves):
            mover, mark = players[analysis.mover(step)], " ?" * bool(analysis.mistake_at(step))
            number, move = f"{step + 1}.", f"   {mover.name}: {Move(analysis.moves[step])}{mark}"
        yield f"{number:>5}" + "".join(f"{figure:>{_COLUMN}}" for figure in figures) + move
    yield ""
    for seat, skill in _skills(game).items():
        score = _("Skill {score}").format(score=skill.score) if skill else _("No score")
        yield f"{players[seat].name}: {score}"
    yield ""
    yield _("The moves that cost most")
    for mistake in analysis.mistakes:
        proof = f" ({_('Proved').lower()})" * mistake.proved
        yield f"{mistake.step + 1:4}. {players[mistake.seat].name}: {move_text(mistake.played)}"
        yield f"      {verdicts.damage(mistake)}{proof}"
        yield f"      {verdicts.advice(mistake, players)}"
    if not analysis.mistakes:
        yield _("No move cost much.")


def json_lines(game: Game) -> Iterator[str]:
    """The fields are described in docs/records.md."""
    analysis, players = Analysis.of(game), cast([Seat()] * game.players)
    seats = [
        {
            "skill": skill and skill.score,
            "rating": skill and rating_at(skill.score),
            "choices": skill.choices if skill else 0,
            "risk_from_cards": skill and skill.cards / 100,
        }
        for skill in _skills(game).values()
    ]
    mistakes = [
        {
            "move": mistake.step + 1,
            "seat": mistake.seat,
            "played": str(Move(mistake.played)),
            "better": str(Move(mistake.better)),
            "cost": round(mistake.cost, 3),
            "proved": mistake.proved,
            "reason": reason_text(mistake.reason, players),
        }
        for mistake in analysis.mistakes
    ]
    risks = [[round(risk, 3) for risk in step] for step in analysis.risks]
    yield json.dumps({"seats": seats, "mistakes": mistakes, "risks": risks})


def _skills(game: Game) -> Skills:
    return finish(skills_of(game, range(game.players)))
