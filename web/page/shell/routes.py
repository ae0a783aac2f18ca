"""Every screen and dialog, and what it opens with. Each is imported when it is first opened."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

if TYPE_CHECKING:
    from mas.app.coaching.retry import Retry
    from mas.app.play.match import Match
    from mas.app.statistics.figures import Place
    from mas.app.storage.backup import Entries
    from mas.engine.game import Game
    from mas.engine.rules import Rules

Argument = TypeVar("Argument")


class Route(NamedTuple):
    name: str
    screen: str  # its class, within `page`
    argument: object = None

    def __str__(self) -> str:
        """As the value of an "open" button."""
        return self.name if self.argument is None else f"{self.name}:{self.argument}"


class Instead(Exception):
    """Raised by a screen that loads something which another screen is for."""

    def __init__(self, route: Route) -> None:
        self.route = route


class To(Generic[Argument]):
    """The routes to a screen that takes an argument. `read` gets that back from a button."""

    def __init__(self, name: str, screen: str, read: Callable[[str], Any] = str) -> None:
        self.route, self.read = Route(name, screen), read

    def __call__(self, argument: Argument) -> Route:
        return self.route._replace(argument=argument)


def parse(value: str) -> Route:
    name, _colon, text = value.partition(":")
    found: Route | To[Any] = globals()[name]
    return found if isinstance(found, Route) else found(found.read(text) if text else None)


home = Route("home", "setup.home.Home")
players = Route("players", "setup.players.Players")
house_rules: To[Match | None] = To("house_rules", "setup.house_rules.HouseRules")
settings = Route("settings", "setup.settings.SettingsDialog")
about = Route("about", "setup.about.About")

table: To[Match | str | None] = To("table", "play.game.GameScreen")  # None deals a new game
menu = Route("menu", "play.menu.Menu")
last_trick = Route("last_trick", "play.looks.LastTrick")
open_hands = Route("open_hands", "play.looks.OpenHands")
pile = Route("pile", "play.looks.Pile")
memory = Route("memory", "play.memory.MemoryAid")
result: To[Match | str] = To("result", "play.result.Result")
review: To[Match | str] = To("review", "review.screen.Review")
compared_moves = Route("compared_moves", "review.compared_moves.ComparedMoves")
retry: To[Retry] = To("retry", "review.retry.RetryScreen")
statistics: To[Place | None] = To("statistics", "statistics.screen.Statistics")

lessons = Route("lessons", "learning.lessons.Lessons")
lesson: To[str] = To("lesson", "learning.lesson.LessonScreen")
rules: To[Rules | None] = To("rules", "learning.rules.RulesDialog")
introduction: To[Rules] = To("introduction", "learning.introduction.Introduction")
puzzles = Route("puzzles", "learning.puzzles.Puzzles")
puzzle: To[int] = To("puzzle", "learning.puzzle.PuzzleScreen", int)
ladder = Route("ladder", "ladder.screen.LadderScreen")
ladder_game = Route("ladder_game", "play.ladder_game.LadderGame")

daily: To[date | None] = To("daily", "sharing.daily.DailyDialog", date.fromisoformat)
link: To[str] = To("link", "sharing.link.Link")
share: To[str] = To("share", "sharing.share.Share")
qr: To[str] = To("qr", "sharing.qr.Qr")

host: To[Match | None] = To("host", "phones.lobby.Lobby")  # with a game, it resumes that
join: To[str | None] = To("join", "phones.join.Join")  # with an invitation, or to scan one
seating = Route("seating", "phones.seating.Seating")
guests = Route("guests", "phones.guests.Guests")
waiting = Route("waiting", "phones.waiting.Waiting")
phones_table = Route("phones_table", "phones.table.PhonesTable")
phones_menu = Route("phones_menu", "phones.menu.PhonesMenu")
phones_result: To[Match] = To("phones_result", "phones.result.PhonesResult")

data = Route("data", "data.backups.Data")
install = Route("install", "data.install.Install")
unfinished: To[str | None] = To("unfinished", "data.unfinished.Unfinished")
imported_game: To[Game] = To("imported_game", "data.imported_game.ImportedGame")
importing: To[Entries] = To("importing", "data.importing.Importing")

message: To[str] = To("message", "shell.message.Message")
trouble: To[Exception] = To("trouble", "shell.trouble.Trouble")
