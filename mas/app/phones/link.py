"""One end of a connection: it numbers, limits and checks messages, and notices silence."""

from collections.abc import Callable
from typing import Any, NamedTuple, Protocol

from mas.app import documents
from mas.app.phones.contact import MAX_MESSAGE
from mas.app.phones.messages import Beat, FromGuest, FromHost
from mas.app.play import wire
from mas.engine.errors import MasError

TICK_SECONDS = 0.5
BEAT_SECONDS = 0.9
SILENCE_SECONDS = 3.0
BURST = 400  # messages at once, as after a break
PER_SECOND = 60

Clock = Callable[[], float]


class Channel(Protocol):
    """A data channel. It calls `on_text` and `on_close`, which the link sets."""

    on_text: Callable[[object], None]
    on_close: Callable[[], None]

    def send(self, text: str) -> None: ...
    def close(self) -> None: ...


class Side(NamedTuple):
    hears: Any
    longest: int  # of what it hears
    block: int  # what it says is padded to a multiple of this, so that its size tells nothing


HOST = Side(FromGuest, longest=2048, block=4096)
GUEST = Side(FromHost, longest=MAX_MESSAGE, block=256)


class Link:
    """Its owner sets the `on_` functions. `on_message` refuses one by raising `MasError`."""

    on_message: Callable[[Any], None]
    on_gap: Callable[[], None]  # something that was sent here never came
    on_fault: Callable[[], None]  # the other end broke the protocol

    def __init__(self, channel: Channel, side: Side, clock: Clock) -> None:
        self.is_closed = False
        self._channel, self._side, self._clock = channel, side, clock
        self._sent = self._heard = 0  # the latest numbers
        self._sent_at = self._heard_at = clock()
        self._allowance: float = BURST
        channel.on_text, channel.on_close = self._receive, self.close

    @property
    def is_alive(self) -> bool:
        return not self.is_closed and self._clock() - self._heard_at < SILENCE_SECONDS

    def send(self, message: FromGuest | FromHost) -> None:
        if not self.is_closed:
            self._sent, self._sent_at = self._sent + 1, self._clock()
            text = documents.dump({"number": self._sent, "message": wire.to_plain(message)})
            padding = 0 if isinstance(message, Beat) else -len(text) % self._side.block
            self._channel.send(text + " " * padding)

    def beat(self, message: FromGuest | FromHost | None = None) -> None:
        """Say something, if nothing has been said for a while."""
        if self._clock() - self._sent_at >= BEAT_SECONDS:
            self.send(message or Beat())

    def charge(self, messages: int) -> None:
        """Count a costly message as several."""
        self._allowance -= messages

    def close(self) -> None:
        if not self.is_closed:
            self.is_closed = True
            self._channel.close()

    def _receive(self, text: object) -> None:
        if self.is_closed:
            return
        try:
            number, message = self._read(text)
            if number > self._heard:  # otherwise it is repeated, or has been overtaken
                missed, self._heard = number > self._heard + 1, number
                if missed:
                    self.on_gap()
                self.on_message(message)
        except MasError:
            self.on_fault()

    def _read(self, text: object) -> tuple[int, object]:
        now = self._clock()
        self._allowance = min(BURST, self._allowance + (now - self._heard_at) * PER_SECOND)
        self._heard_at = now
        if not isinstance(text, str) or len(text) > self._side.longest:
            raise documents.unexpected("message", type(text).__name__)
        self.charge(1 + len(text) // HOST.block // 2)
        if self._allowance < 0:
            raise documents.unexpected("rate", PER_SECOND)
        packet = documents.load(text)
        number = documents.number(packet, "number", wire.MAX_NUMBER)
        return number, wire.from_plain(self._side.hears, packet.get("message"))
