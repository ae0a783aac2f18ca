"""What a perfect memory would know, for one seat or for anyone watching the table."""

from typing import NamedTuple

from mas.app.play.match import Match
from mas.engine.cards import DECK
from mas.engine.events import Took
from mas.engine.view import View


class Memory(NamedTuple):
    hands: tuple[int, ...]  # by seat: the cards known to be there
    unknown: tuple[int, ...]  # by seat: how many more there are
    piles: tuple[int, ...]
    unseen: int
    discards: int

    @classmethod
    def of(cls, view: View, visible: int = DECK) -> "Memory":
        """A seat's knowledge, less any card that is not `visible`."""
        hands = tuple(cards & visible for cards in view.known)
        unknown = tuple(
            size - cards.bit_count() for size, cards in zip(view.hand_sizes, hands, strict=True)
        )
        unseen = view.unseen | DECK & ~visible
        if unseen.bit_count() in unknown:  # one seat must hold all that is left
            hands = tuple(cards | unseen * bool(unknown[seat]) for seat, cards in enumerate(hands))
            unknown, unseen = (0,) * view.players, 0
        return cls(hands, unknown, view.piles, unseen, view.discards)


def memory_at_table(match: Match, viewer: int | None) -> Memory:
    """What the viewer may know; without one, as behind the cover, only what is public."""
    game = match.game
    memory = Memory.of(game.view(0), game.shown) if viewer is None else Memory.of(game.view(viewer))
    if match.lingering is None:
        return memory
    # A trick that is already in its pile would tell that there was nothing to add.
    early = sum(event.cards for event in match.withheld_events() if isinstance(event, Took))
    return memory._replace(piles=tuple(pile & ~early for pile in memory.piles))
