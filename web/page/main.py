"""Start-up: read the settings, then resume the open game or show the start screen."""

import asyncio
import importlib
import json
from contextlib import suppress

from pyscript import window

from mas.app.language.texts import speaking
from mas.app.storage.saves import Saves
from mas.engine.errors import MasError
from page.browser import dom
from page.browser.database import Database
from page.shell import fragment, routes
from page.shell.shell import BOOKMARK, Shell

# Set while a game opens: a save that hangs or kills the tab must not do so on every start.
_RESUMING = ("localStorage", "mas:resuming")


async def main() -> Shell:
    database = Database()
    saves = Saves(database)
    settings, game_id = await asyncio.gather(saves.settings(), saves.open_game_id())
    # Every task and listener descends from here, and so speaks this app's language.
    with speaking(lambda: app.language):
        app = Shell(database, saves, settings)
        await _start(app, game_id)
    return app


async def _start(app: Shell, game_id: str | None) -> None:
    link = fragment.take()
    try:
        await _resume(app, game_id)
    except Exception as error:
        await app.open(routes.home)
        app.report(error)
    dom.note(*_RESUMING, "")
    dom.listen(window, "hashchange", lambda _event: app.run(fragment.follow(app, fragment.take())))
    if link:
        await asyncio.wait([app.run(fragment.follow(app, link))])
    early_tap = json.loads(dom.boot.takeEarlyTap() or "{}")
    app.take_taps()
    window.performance.mark("mas:ready")
    # With a game resumed or a link opened, a tap on Play has had its wish.
    if early_tap and not link and (app.screen.is_home or early_tap["action"] == "open"):
        app.act(early_tap["action"], *filter(None, [early_tap.get("value")]))
    app.run(_load_the_table())


async def _resume(app: Shell, game_id: str | None) -> None:
    """This tab's screen after a reload, or else the game that was open, or the start screen."""
    route = None
    with suppress(KeyError):  # there is none, or another release had other screens
        route = routes.parse(dom.note(*BOOKMARK))
    if (route or game_id) and dom.note(*_RESUMING, "1"):
        await app.open(routes.home)
        if game_id:
            await app.saves.leave_game()
            await app.open(routes.unfinished(game_id))
        return
    # A host goes back to the game, and to the lobby only once its people are out.
    if route and not (game_id and (route.argument == game_id or route == routes.host(None))):
        with suppress(MasError):  # it isn't stored, or isn't over
            await app.open(route)
            return
    await app.open(routes.table(game_id) if game_id else routes.home)


async def _load_the_table() -> None:
    """Nearly everyone is about to play, so use the time while they look at the start screen."""
    await dom.breathe()
    importlib.import_module("page.play.game")
