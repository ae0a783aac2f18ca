"""What the coach thinks of a decision. It depends on the mover's view alone, and on no clock.

Hints, reviews and second tries all ask for the same opinion, and so can't disagree.
"""

from collections.abc import Generator, Iterable
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import NamedTuple

from mas.bots.appraisal import Appraisal
from mas.bots.candidates import move_cost, without_twins
from mas.bots.guessing import is_open
from mas.bots.solver import Solver, solvable
from mas.engine.cards import DECK, each
from mas.engine.view import View

_LOOK = 2.0  # an effort, where 1 is about what master spends on a move
_PROOF_SLICES = 150  # of the solver, on top of a look
_SMALL_ENDING = 22  # cards
_DECIDED = 0.02
_ABOUT_EQUAL = 0.015
_NO_WORSE = 0.005


class Opinion(NamedTuple):
    view: View
    best: int
    risks: dict[int, float]  # of becoming mas, after each legal move
    proved: dict[int, bool]  # whether a move wins by force, where that is known

    @property
    def ranking(self) -> list[int]:
        return sorted(self.risks, key=lambda move: (move != self.best, self.risks[move]))

    @property
    def is_lost(self) -> bool:
        return all(self.proved.get(move) is False for move in self.risks)

    @property
    def is_hopeless(self) -> bool:
        return self.risks[self.best] > 1 - _DECIDED

    @property
    def is_safe(self) -> bool:
        return max(self.risks.values()) < _DECIDED

    def plainest(self, moves: Iterable[int]) -> int:
        """The shedding move that spends least in ranks, trumps and broken runs."""
        return min(moves, key=partial(move_cost, self.view.determinize()))

    def cost(self, move: int) -> float:
        return self.risks[move] - self.risks[self.best]

    def is_as_good(self, move: int) -> bool:
        return self.cost(move) < _ABOUT_EQUAL

    def throws_away_win(self, move: int) -> bool:
        return self.proved.get(self.best) is True and self.proved.get(move) is False


Thinking = Generator[None, None, Opinion]


def look(view: View) -> Thinking:
    """The opinion that is shown."""
    opinion = yield from _prove((yield from glance(view, _LOOK)))
    if view.trump is None:
        return opinion
    if opinion.is_hopeless:
        # The search sees no difference, and might throw an ace away.
        lost = [move for move in opinion.risks if opinion.proved.get(move) is False]
        best = opinion.plainest([move for move in opinion.risks if move not in lost] or lost)
        return _with_proofs(opinion._replace(best=best), opinion.proved)
    return (yield from _plainest_of_the_best(opinion))


def _plainest_of_the_best(opinion: Opinion) -> Thinking:
    """Of moves that the search can't tell apart, advise the one that a person would see."""
    view = opinion.view
    if (hand := view.known[view.seat]) in view.legal_moves:
        return _with_proofs(opinion._replace(best=hand), opinion.proved | {hand: True})
    plain = opinion.plainest(move for move in opinion.risks if opinion.cost(move) < _NO_WORSE)
    opinion = yield from second_look(opinion, plain)
    if opinion.proved.get(plain) != opinion.proved.get(opinion.best):
        return opinion
    return _with_proofs(opinion._replace(best=plain), opinion.proved)


def _prove(opinion: Opinion) -> Thinking:
    view = opinion.view
    if True in opinion.proved.values() or opinion.is_lost or not _is_provable(view):
        return opinion
    state, proved = view.determinize(), dict(opinion.proved)
    for _ in islice(Solver(state).settle(state, opinion.ranking, proved), _PROOF_SLICES):
        yield
        if True in proved.values():
            break
    return _with_proofs(opinion, proved)


def second_look(opinion: Opinion, move: int) -> Thinking:
    """Beside a proved win, another move may win too, though it looks risky. Find out."""
    if move in opinion.proved or not opinion.proved.get(opinion.best):
        return opinion
    state, proved = opinion.view.determinize(), dict(opinion.proved)
    yield from islice(Solver(state).settle(state, [move], proved), _PROOF_SLICES)
    return _with_proofs(opinion, proved)


def glance(view: View, effort: float) -> Thinking:
    """An opinion by the search alone, cheap enough for every decision of a game."""
    if view.trump is not None:  # a replay keeps no history from here on, and the guesses must agree
        view = replace(view, history=())
    appraisal = Appraisal(view, effort)
    yield from appraisal.work()
    risks = {int(move): risk for move, risk in appraisal.risks.items()}
    proved = {int(move): won for move, won in appraisal.proved.items()}
    return _with_proofs(Opinion(view, int(appraisal.best), risks, {}), proved)


def _with_proofs(opinion: Opinion, proved: dict[int, bool]) -> Opinion:
    risks = opinion.risks | {move: float(not won) for move, won in proved.items()}
    best = min(opinion.ranking, key=lambda move: {True: 0, None: 1, False: 2}[proved.get(move)])
    for lowest, *higher in _twins(opinion.view):
        if lowest not in proved and not any(move in proved for move in higher):
            risks[lowest] = min(risks[move] for move in (lowest, *higher))
            best = lowest if best in higher else best
    # The search may choose among near equals by more than their risks; none is then shown as less.
    risks = {move: max(risk, risks[best]) for move, risk in risks.items()}
    return Opinion(opinion.view, best, risks, proved)


def _twins(view: View) -> list[list[int]]:
    """Cards with only discards between them. Without runs, the lowest is as good as any."""
    if view.trump is None or view.rules.runs:
        return []
    playable = sum(view.legal_moves) & DECK
    lowest_twins, groups = without_twins(playable, view.discards), list[list[int]]()
    for card in each(playable):
        if card & lowest_twins:
            groups.append([])
        groups[-1].append(card)
    return groups


def _is_provable(view: View) -> bool:
    return is_open(view) and sum(view.hand_sizes) <= _SMALL_ENDING and solvable(view.determinize())
