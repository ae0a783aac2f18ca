"""What a perfect memory would know, for one seat or for anyone watching the table."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from mas.app.play.scene import Scene
from mas.engine import events as ev
from mas.engine.cards import DECK
from mas.engine.state import COLLECT, Play, cards_on
from mas.engine.view import View


class Memory(NamedTuple):
    hands: tuple[int, ...]  # by seat: the cards known to be there
    unknown: tuple[int, ...]  # by seat: how many more there are
    piles: tuple[int, ...]
    unseen: int
    discards: int

    @classmethod
    def of(cls, view: View) -> "Memory":
        return cls._knowing(view.known, view, view.discards)

    @classmethod
    def at(cls, scene: Scene, view: View, open_hands: Iterable[Play] = ()) -> "Memory":
        """What the viewer of a scene knows; without one, as behind the cover, what is public.

        Only public facts are read from the view, which may be a move ahead of the scene.
        """
        hands, discards = [0] * view.players, 0
        if scene.phase != COLLECT:
            *_, (hands, discards) = _fitting(scene, view)
        for seat, cards in open_hands:
            if cards.bit_count() == scene.hand_sizes[seat] and not cards & cards_on(scene.table):
                hands[seat] = cards
        if scene.viewer is not None:
            hands[scene.viewer] = scene.hand
        return cls._knowing(hands, scene, discards)

    @classmethod
    def _knowing(cls, known: Sequence[int], table: View | Scene, discards: int) -> "Memory":
        sizes = zip(table.hand_sizes, known, strict=True)
        unknown = tuple(size - cards.bit_count() for size, cards in sizes)
        unseen = DECK & ~(sum(known) | sum(table.piles) | cards_on(table.table) | discards)
        if unseen.bit_count() in unknown:  # one seat must hold all that is left
            known = [cards | unseen * bool(unknown[seat]) for seat, cards in enumerate(known)]
            unknown, unseen = (0,) * len(known), 0
        return cls(tuple(known), unknown, table.piles, unseen, discards)


def _fitting(scene: Scene, view: View) -> Iterator[tuple[list[int], int]]:
    """The hands and discards that everyone has seen, at each moment that looks like the scene."""
    cleared = sum(event.cards for event in view.history if isinstance(event, ev.Cleared))
    hands, table, discards = [0] * view.players, 0, view.discards ^ cleared
    shown = cards_on(scene.table), scene.discard_count
    for event in (None, *view.history):
        match event:
            case ev.Played(seat, cards):
                hands[seat], table = hands[seat] & ~cards, table | cards
            case ev.Took(seat, cards) | ev.PickedUp(seat, cards) | ev.TrumpShown(seat, cards):
                hands[seat], table = hands[seat] | cards, table & ~cards
            case ev.TookBack(own):
                hands, table = [hand | own[seat] for seat, hand in enumerate(hands)], 0
            case ev.Skiten(given, got):
                hands = [hand & ~given[seat] | got[seat] for seat, hand in enumerate(hands)]
            case ev.Cleared(_, cards):
                table, discards = 0, discards | cards
        fits = all(hand.bit_count() <= scene.hand_sizes[seat] for seat, hand in enumerate(hands))
        if fits and (table, discards.bit_count()) == shown:
            yield hands[:], discards
