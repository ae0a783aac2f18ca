"""Looking ahead while shedding, with open hands and any number of players."""

from collections.abc import Generator
from math import isqrt

from mas.bots.candidates import after, candidates
from mas.bots.judge import Judge, is_pair
from mas.bots.network import ONE
from mas.engine.state import OVER, State

CURIOSITY = ONE // 2
MIX = 2
CLIP = 8 * ONE


class Node:
    """A position after a move, and how dangerous it looks to the seat that made the move."""

    __slots__ = ("children", "danger", "dangers", "end", "mover", "state", "total", "visits")

    def __init__(self, state: State, mover: int, judge: Judge) -> None:
        self.state = state
        self.mover = mover
        self.children: list[Node] = []
        self.end = self  # where the best line from here stops
        self.dangers: dict[int, int] = {}
        self.visits = 1
        self.danger = self.total = self.danger_to(mover, judge)

    def danger_to(self, seat: int, judge: Judge) -> int:
        if seat not in self.dangers:
            if (
                self.dangers
                and self.state.phase != OVER
                and self.state.hands[self.mover]
                and self.state.hands[seat]
                and is_pair(self.state)
            ):
                return -self.dangers[self.mover]
            self.dangers[seat] = max(-CLIP, min(CLIP, judge.danger(self.state, seat)))
        return self.dangers[seat]


def deepen(options: list[Node], judge: Judge) -> Generator[None, None, int]:
    """Follow the most promising line one move further. Returns the positions judged."""
    path = []
    while options:
        reach = CURIOSITY * isqrt(16 * sum([node.visits for node in options])) // 4
        node = min(options, key=lambda node: node.danger - reach // (1 + node.visits))
        path.append(node)
        options = node.children
    state = node.state
    if state.phase != OVER:
        for count, move in enumerate(candidates(state)):
            if count % 16 == 0:
                yield
            node.children.append(Node(after(state, move), state.turn, judge))
    work = len(node.children) + 1 + len(path) // 2
    leaf = min(node.children, key=lambda child: child.danger, default=node)
    for node in reversed(path):
        if node.children:
            node.end = min(node.children, key=lambda child: child.danger).end
        node.visits += 1
        node.total += leaf.danger_to(node.mover, judge)
        node.danger = (
            node.total // node.visits * (4 - MIX) + node.end.danger_to(node.mover, judge) * MIX
        ) // 4
    return work
