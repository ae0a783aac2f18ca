"""`mas review`: the analysis that the app's review shows, as text."""

from collections.abc import Iterator

from mas.app.coaching import verdicts
from mas.app.coaching.analysis import Analysis
from mas.app.language.texts import _
from mas.app.language.words import move_text
from mas.app.seats import Seat, cast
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
    yield _("The moves that cost most")
    for mistake in analysis.mistakes:
        proof = f" ({_('Proved').lower()})" * mistake.proved
        yield f"{mistake.step + 1:4}. {players[mistake.seat].name}: {move_text(mistake.played)}"
        yield f"      {verdicts.damage(mistake)}{proof}"
        yield f"      {verdicts.advice(mistake, players)}"
    if not analysis.mistakes:
        yield _("No move cost much.")
