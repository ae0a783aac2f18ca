"""How good a player's cards were: how collecting ended, less what everyone's choices did to it."""

from collections.abc import Generator

from mas.app.coaching.decisions import Replay
from mas.app.coaching.risks import TRUST, log_odds, risk_at
from mas.bots.appraisal import seat_risks
from mas.bots.evaluator import shipped_evaluator
from mas.bots.network import ONE
from mas.engine import core
from mas.engine.state import COLLECT

_SUREST = 0.98


def risks_from_cards(game: Replay) -> Generator[None, None, list[float]]:
    """Each seat's risk of becoming mas, had everyone collected equally well."""
    collected = next((state for state in game.states if state.phase != COLLECT), game.states[-1])
    errors = [0.0] * len(collected.hands)  # in log-odds
    for _step, state, played, _history in game.decisions:
        if state.phase == COLLECT:
            moves = core.legal_moves(state)
            logits = shipped_evaluator(state.rules.runs).priors(state, moves)
            errors[state.turn] += (logits[moves.index(played)] - min(logits)) / ONE
            yield
    even, risks = log_odds(1 / len(errors)), []
    for risk, own in zip(seat_risks(collected), errors, strict=True):
        luck = log_odds(risk, _SUREST) - even - own + (sum(errors) - own) / (len(errors) - 1)
        risks.append(risk_at(even + TRUST * luck))
    return risks
