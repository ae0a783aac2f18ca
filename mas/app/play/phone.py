"""A table that the controller talks to, and the frames that its people may see."""

from collections.abc import Callable, Sequence

from mas.app.play.frames import Choice, Cover, Cue, Frame, Note, Notice, Prompt
from mas.app.play.match import Match
from mas.app.play.narration import last_trick, since_last_turn
from mas.app.play.staging import scene_of
from mas.engine.events import Event


class Phone:
    def __init__(
        self, match: Match, seats: Sequence[int], send: Callable[[Frame], None], *, is_late: bool
    ) -> None:
        self.seats = tuple(seats)
        self.covered = len(seats) > 1 and not match.open_hands
        self.viewer = None if self.covered else next(iter(seats), None)  # whose hand shows
        self.send = send
        self._is_late = is_late  # so it has no scene for events to start from

    def show(
        self,
        match: Match,
        step: int,
        prompt: Prompt,
        *,
        cue: Cue = "events",
        events: Sequence[Event] = (),
        note: Note = None,
        notice: Notice = "",
    ) -> None:
        """Whoever has the phone watches the events. Then it is passed on, if need be."""
        due, history = match.due, match.shown_history()
        if self._is_late:
            cue, events, self._is_late = "cut", (), False
        if isinstance(prompt, Choice) and due != self.viewer:
            if due is None or due not in self.seats:
                prompt, note = "wait", None
            else:
                if events or cue == "deal":
                    self.show(match, step, "wait", cue=cue, events=events)
                    cue, events = "events", ()
                self.viewer = None if self.covered else due
                if self.covered:
                    prompt, note = Cover(due, tuple(since_last_turn(history, due))), None
        laid_open = match.people if match.open_hands and len(match.people) > 1 else []
        frame = Frame(
            step=step,
            seats=match.seats,
            own=self.seats,
            covered=self.covered,
            cue=cue,
            events=tuple(events),
            scene=scene_of(match, self.viewer),
            prompt=prompt,
            note=note,
            notice=notice,
            can_undo=match.can_undo,
            last_trick=last_trick(history),
            open_hands=tuple((seat, sum(match.game.view(seat).hand)) for seat in laid_open),
        )
        self.send(frame)
