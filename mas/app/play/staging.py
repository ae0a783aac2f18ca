"""The scene that a game or a match shows to one viewer."""

from mas.app.play.match import Match
from mas.app.play.scene import Scene, begins_move, unfold
from mas.engine.events import Cleared, Event
from mas.engine.game import Game
from mas.engine.state import COLLECT
from mas.engine.view import View


def scene_in(game: Game, viewer: int | None) -> Scene:
    view = game.view(viewer or 0)
    return Scene(
        rules=view.rules,
        phase=view.phase,
        dealer=view.dealer,
        viewer=viewer,
        hand=0 if viewer is None else sum(view.hand),
        turn=view.turn,
        hand_sizes=view.hand_sizes,
        piles=view.piles,
        table=view.table,
        round_start=view.round_start,
        expected=_expected(view),
        stock_size=view.stock_size,
        reserve_size=view.reserve_size,
        keeper=view.keeper,
        trump=view.trump,
        trick_size=view.trick_size,
        discard_count=view.discards.bit_count(),
        has_seen_whole_suit=any(isinstance(e, Cleared) and e.whole_suit for e in view.history),
        loser=view.loser,
        last_move=_last_move(view.history),
    )


def scene_of(match: Match, viewer: int | None) -> Scene:
    """The table at rest. A lingering turn looks just as if there were something to add."""
    scene = scene_in(match.game, viewer)
    if match.lingering is None:
        return scene
    game = match.game.rewound(len(match.game.moves) - 1)
    shown = match.shown_history()[len(game.history) :]
    *_, (_event, last) = unfold(scene_in(game, viewer), shown, scene.hand)
    return last


def _last_move(history: tuple[Event, ...]) -> tuple[Event, ...]:
    starts = (at for at in reversed(range(len(history))) if begins_move(history[at]))
    return history[next(starts, len(history)) :]


def _expected(view: View) -> tuple[int, ...]:
    if view.phase != COLLECT or view.turn is None:
        return ()
    has_played = any(seat == view.turn for seat, _cards in view.table[view.round_start :])
    return view.waiting if has_played else (view.turn, *view.waiting)
