"""What lies on the table at one moment of the show, which runs a little behind the game."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mas.engine import events as ev
from mas.engine.cards import suit_of
from mas.engine.rules import Rules
from mas.engine.state import COLLECT, OVER, SHED, Play, State
from mas.engine.transition import SAFE_FROM_SKITEN


class Scene(NamedTuple):
    """Public facts, and the hand of the one seat that is looking."""

    rules: Rules
    phase: str
    dealer: int
    viewer: int | None
    hand: int
    turn: int | None
    hand_sizes: tuple[int, ...]
    piles: tuple[int, ...]  # their cards, which were all played face up
    table: tuple[Play, ...]
    round_start: int
    expected: tuple[int, ...]  # who has yet to play in this round
    stock_size: int
    reserve_size: int
    keeper: int | None
    trump: int | None
    trick_size: int
    discard_count: int
    has_seen_whole_suit: bool
    loser: int | None
    last_move: tuple[ev.Event, ...]  # with all that it led to

    def is_out(self, seat: int) -> bool:
        return self.phase != COLLECT and not self.hand_sizes[seat]

    def short_by(self, seat: int) -> int:
        """How many more cards a seat must collect to be safe from skiten."""
        if self.phase != COLLECT or not self.rules.skiten:
            return 0
        return max(0, SAFE_FROM_SKITEN - self.piles[seat].bit_count() - (self.keeper == seat))

    def own_state(self, addable: int) -> State:
        """The viewer's turn, with as much of the game as the rules need to judge their move."""
        state = State(self.rules, [self.hand])
        state.phase, state.turn, state.addable = self.phase, 0, addable
        state.table, state.round_start = self.table, self.round_start
        state.stock, state.trump = (0,) * self.stock_size, self.trump or 0
        return state


def unfold(
    scene: Scene, events: Sequence[ev.Event], final_hand: int
) -> Iterator[tuple[ev.Event, Scene]]:
    """Each event with the scene after it, given the viewer's hand after them all."""
    for event in events:
        hand = final_hand
        if isinstance(event, ev.TrumpShown) and scene.viewer is not None:
            for later in events:
                if isinstance(later, ev.Skiten):
                    hand = hand & ~later.received[scene.viewer] | later.given[scene.viewer]
        earlier = () if begins_move(event) else scene.last_move
        scene = _after(scene, event, hand)._replace(last_move=(*earlier, event))
        yield event, scene


def begins_move(event: ev.Event) -> bool:
    return isinstance(event, ev.Played | ev.PickedUp)


def _plus(sizes: tuple[int, ...], seat: int, count: int) -> tuple[int, ...]:
    return (*sizes[:seat], sizes[seat] + count, *sizes[seat + 1 :])


def _after(scene: Scene, event: ev.Event, hand: int) -> Scene:
    match event:
        case ev.Played():
            return _after_play(scene, event)
        case ev.Drew(seat, count):
            collecting = scene.phase == COLLECT
            return scene._replace(
                hand=hand if seat == scene.viewer else scene.hand,
                hand_sizes=_plus(scene.hand_sizes, seat, count),
                stock_size=scene.stock_size - count * collecting,
                reserve_size=scene.reserve_size - count * (not collecting),
            )
        case ev.KeptTrump(seat):
            return scene._replace(keeper=seat, stock_size=0)
        case ev.Tied(seats):
            return scene._replace(round_start=len(scene.table), expected=seats, turn=seats[0])
        case ev.Took(seat, cards):
            piles = _plus(scene.piles, seat, cards)
            return scene._replace(piles=piles, table=(), round_start=0, expected=(), turn=seat)
        case ev.TookBack(own):
            piles = tuple(pile | own[seat] for seat, pile in enumerate(scene.piles))
            return scene._replace(piles=piles, table=(), round_start=0, expected=(), turn=None)
        case ev.TrumpShown(keeper, card):
            sizes = tuple(
                size + scene.piles[seat].bit_count() for seat, size in enumerate(scene.hand_sizes)
            )
            return scene._replace(
                phase=SHED,
                hand=hand,
                turn=None,
                hand_sizes=_plus(sizes, keeper, 1),
                piles=(0,) * len(sizes),
                trump=suit_of(card),
            )
        case ev.Skiten(given, received):
            sizes = tuple(
                size - given[seat].bit_count() + received[seat].bit_count()
                for seat, size in enumerate(scene.hand_sizes)
            )
            return scene._replace(hand=hand, hand_sizes=sizes)
        case ev.PickedUp(seat, cards):
            return scene._replace(
                turn=seat,
                hand=scene.hand | cards if seat == scene.viewer else scene.hand,
                hand_sizes=_plus(scene.hand_sizes, seat, cards.bit_count()),
                table=tuple(play for play in scene.table if not play[1] & cards),
            )
        case ev.Cleared(_, cards, whole_suit):
            scene = scene._replace(has_seen_whole_suit=scene.has_seen_whole_suit or whole_suit)
            discards = scene.discard_count + cards.bit_count()
            return scene._replace(table=(), trick_size=0, discard_count=discards)
        case ev.Lost(seat):
            return scene._replace(phase=OVER, turn=None, loser=seat)
        case ev.WentOut():
            return scene._replace(turn=None)


def _after_play(scene: Scene, event: ev.Played) -> Scene:
    seat, cards, table = event.seat, event.cards, scene.table
    if event.source == "added":
        table = (*table[:-1], (seat, table[-1][1] | cards))
    else:
        table = (*table, (seat, cards))
    if scene.phase == SHED and not scene.table:
        scene = scene._replace(trick_size=sum(size > 0 for size in scene.hand_sizes))
    from_stock = event.source in ("chanced", "turned")
    return scene._replace(
        turn=seat,
        table=table,
        hand=scene.hand & ~cards,
        hand_sizes=_plus(scene.hand_sizes, seat, 0 if from_stock else -cards.bit_count()),
        stock_size=scene.stock_size - from_stock,
        expected=tuple(other for other in scene.expected if other != seat),
    )
