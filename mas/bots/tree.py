"""Looking ahead while shedding, with open hands and any number of players.

The tree grows along the lines that look best to whoever is due, with some exploration of the
others. A move's logit is half that of the best line after it, and half the average of all the
lines tried: the first finds sharp play, and the second prefers moves that leave room for error.
"""

from collections.abc import Generator
from math import isqrt
from operator import attrgetter

from mas.bots.candidates import candidates
from mas.bots.evaluator import Evaluator
from mas.bots.network import ONE
from mas.engine import core
from mas.engine.state import OVER, State

_EXPLORATION = 2 * ONE // 3
_WIDEST_LOGIT = 8 * ONE  # or finished games would drown out everything else in an average
_MOVES_A_SLICE = 8

_logit = attrgetter("logit")


class Node:
    """The position after a move, and its logit for the seat that made the move."""

    __slots__ = ("children", "end", "estimates", "logit", "mover", "state", "total", "visits")

    def __init__(self, before: State, move: int, evaluator: Evaluator) -> None:
        self.state = core.after(before, move)
        self.mover = before.turn
        self.children: list[Node] = []
        self.end: Node | None = None  # where the best line stops, if not here
        self.estimates: dict[int, int] = {}
        self.visits = 1
        self.logit = self.total = self.estimate(self.mover, evaluator)

    def estimate(self, seat: int, evaluator: Evaluator) -> int:
        """The logit of any seat, without looking ahead."""
        if seat not in self.estimates:
            logit = evaluator.logit(self.state, seat)
            self.estimates[seat] = max(-_WIDEST_LOGIT, min(logit, _WIDEST_LOGIT))
        return self.estimates[seat]


def deepen(options: list[Node], evaluator: Evaluator) -> Generator[None, None, int]:
    """Follow the most promising line one move further, and return the work that it took."""
    path = []
    while options:
        path.append(_most_promising(options))
        options = path[-1].children
    node = path[-1]
    if node.state.phase != OVER:
        for count, move in enumerate(candidates(node.state)):
            if count % _MOVES_A_SLICE == 0:
                yield
            node.children.append(Node(node.state, move, evaluator))
    work = len(node.children) + 1 + len(path) // 2
    leaf = min(node.children, key=_logit, default=node)
    for node in reversed(path):
        if node.children:
            best = min(node.children, key=_logit)
            node.end = best.end or best
        node.visits += 1
        node.total += leaf.estimate(node.mover, evaluator)
        sharp = (node.end or node).estimate(node.mover, evaluator)
        node.logit = (node.total // node.visits + sharp) // 2
    yield
    return work


def _most_promising(options: list[Node]) -> Node:
    reach = isqrt(_EXPLORATION**2 * sum([node.visits for node in options]))
    return min(options, key=lambda node: node.logit - reach // (1 + node.visits))
