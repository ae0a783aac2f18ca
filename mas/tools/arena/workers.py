"""Games in separate processes, so that a bot that hangs or crashes spoils only its own game."""

import multiprocessing
import os
import signal
import sys
import threading
import time
import traceback
from collections.abc import Generator, Iterable, Iterator
from multiprocessing.connection import Connection, wait

from mas.engine.errors import IllegalMove
from mas.engine.moves import Move
from mas.tools.arena.entrants import maker
from mas.tools.arena.games import Match, Outcome

Job = tuple[Match, int]  # a match and the number of one of its games

_START_UP_SECONDS = 60  # allowed on top of the limit, for a new process and its imports


def play_all(jobs: Iterable[Job], processes: int, timeout: float) -> Generator[Outcome, None, None]:
    """Yield each game's outcome as it ends. `timeout` is the wall-clock limit for one move."""
    waiting = iter(jobs)
    workers = []
    try:
        for _, job in zip(range(processes), waiting, strict=False):
            workers.append(_Worker(timeout))
            workers[-1].begin(job)
        while workers:
            patience = min(worker.deadline for worker in workers) - time.monotonic()
            wait([worker.pipe for worker in workers], max(0, patience))
            for worker in workers[:]:
                if outcome := worker.listen():
                    if following := next(waiting, None):
                        worker.begin(following)
                    else:
                        worker.stop()
                        workers.remove(worker)
                    yield outcome
    finally:
        for worker in workers:
            worker.stop()


class _Worker:
    """The parent's end of one process. It follows the game, to have its record come what may."""

    def __init__(self, timeout: float) -> None:
        self._timeout = timeout
        self._start()

    def begin(self, job: Job) -> None:
        if not self._process.is_alive():
            self.stop()
            self._start()
        self._match, self._number = job
        self._game = self._match.deal(self._number)
        self._micros: list[list[int]] = [[] for _ in self._match.entrants]
        self.deadline = time.monotonic() + self._timeout + _START_UP_SECONDS
        self.pipe.send(job)

    def listen(self) -> Outcome | None:
        """Take in what the process has sent, and return the outcome if the game has ended."""
        while self.pipe.poll():
            try:
                kind, *details = self.pipe.recv()
            except (EOFError, OSError):
                self.stop()
                return self._fault(f"The process ended while {self._due()} was to move")
            self.deadline = time.monotonic() + self._timeout
            if kind == "fault":
                return self._fault(*details)
            if kind == "move" and (outcome := self._follow(*details)):
                return outcome
        if time.monotonic() < self.deadline:
            return None
        self.stop()
        return self._fault(f"{self._due()} made no move in {self._timeout:g} s")

    def stop(self) -> None:
        self._process.kill()
        self._process.join()
        self.pipe.close()

    def _start(self) -> None:
        self.pipe, far_end = multiprocessing.Pipe()
        self._process = multiprocessing.get_context("spawn").Process(target=_serve, args=[far_end])
        self._process.start()
        far_end.close()

    def _follow(self, move: int, micros: int | None) -> Outcome | None:
        game = self._game
        if micros is not None:
            self._micros[self._entrant(game.turn)].append(micros)
        game.play(Move(move))
        if game.loser is not None:
            return self._outcome(loser=self._entrant(game.loser))
        if len(game.moves) == self._match.max_moves:
            return self._fault(f"No end after {len(game.moves)} moves")
        return None

    def _entrant(self, seat: int | None) -> int:
        assert seat is not None
        return self._match.entrant_at(self._number, seat)

    def _due(self) -> str:
        return self._match.entrants[self._entrant(self._game.turn)]

    def _fault(self, fault: str) -> Outcome:
        return self._outcome(fault=fault)

    def _outcome(self, loser: int | None = None, fault: str | None = None) -> Outcome:
        game = self._game
        return Outcome(self._number, len(game.moves), self._micros, loser, fault, game.to_record())


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides when to stop
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # a bot's prints must not spoil the report
    sys.stdout = sys.stderr
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    threading.Thread(target=_end_with_parent, daemon=True).start()
    try:
        while True:
            for message in _play(*pipe.recv()):
                pipe.send(message)
    except (EOFError, OSError):  # the parent is gone
        return


def _end_with_parent() -> None:
    """A parent that is killed can't stop a bot that hangs."""
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)


def _play(match: Match, number: int) -> Iterator[tuple[object, ...]]:
    game = match.deal(number)
    names = [match.entrants[match.entrant_at(number, seat)] for seat in range(game.players)]
    try:
        bots = []
        for seat, name in enumerate(names):
            bots.append(maker(name)((match.seed * 1_000_003 + number) * 8 + seat))
        yield ("ready",)
        for _ in range(match.max_moves):
            if (turn := game.turn) is None:
                return
            name, view, started = names[turn], game.view(turn), time.process_time_ns()
            answer = bots[turn].choose(view)
            micros = (time.process_time_ns() - started) // 1000
            try:
                game.play(answer)
            except IllegalMove as error:
                yield "fault", f"{name} played “{answer}”: {error}"
                return
            yield "move", int(game.moves[-1]), micros if len(view.legal_moves) > 1 else None
    except (Exception, SystemExit) as error:
        place = traceback.extract_tb(error.__traceback__)[-1]
        cause = f"{type(error).__name__}: {error} ({place.filename}, line {place.lineno})"
        yield "fault", f"{name} raised {cause}"
