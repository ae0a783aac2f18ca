"""Looking ahead while shedding, with open hands and any number of players.

The tree grows along the lines that look best to whoever is due, with some curiosity about the
others. A move's danger is half that of the best line after it, and half the average of all the
lines tried: the first finds sharp play, and the second prefers moves that leave room for error.
"""

from collections.abc import Generator
from math import isqrt
from operator import attrgetter

from mas.bots.candidates import candidates
from mas.bots.judge import Judge
from mas.bots.network import ONE
from mas.engine import core
from mas.engine.state import OVER, State

_CURIOSITY = 2 * ONE // 3
_WIDEST_DANGER = 8 * ONE  # or finished games would drown out everything else in an average
_MOVES_A_SLICE = 16

_danger = attrgetter("danger")


class Node:
    """The position after a move, and how dangerous it looks to the seat that made the move."""

    __slots__ = ("children", "danger", "end", "glances", "mover", "state", "total", "visits")

    def __init__(self, before: State, move: int, judge: Judge) -> None:
        self.state = core.after(before, move)
        self.mover = before.turn
        self.children: list[Node] = []
        self.end: Node | None = None  # where the best line stops, if not here
        self.glances: dict[int, int] = {}
        self.visits = 1
        self.danger = self.total = self.glance(self.mover, judge)

    def glance(self, seat: int, judge: Judge) -> int:
        """The danger to any seat, without looking ahead."""
        if seat not in self.glances:
            danger = judge.danger(self.state, seat)
            self.glances[seat] = max(-_WIDEST_DANGER, min(danger, _WIDEST_DANGER))
        return self.glances[seat]


def deepen(options: list[Node], judge: Judge) -> Generator[None, None, int]:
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
            node.children.append(Node(node.state, move, judge))
    work = len(node.children) + 1 + len(path) // 2
    leaf = min(node.children, key=_danger, default=node)
    for node in reversed(path):
        if node.children:
            best = min(node.children, key=_danger)
            node.end = best.end or best
        node.visits += 1
        node.total += leaf.glance(node.mover, judge)
        sharp = (node.end or node).glance(node.mover, judge)
        node.danger = (node.total // node.visits + sharp) // 2
    yield
    return work


def _most_promising(options: list[Node]) -> Node:
    reach = isqrt(_CURIOSITY**2 * sum([node.visits for node in options]))
    return min(options, key=lambda node: node.danger - reach // (1 + node.visits))
