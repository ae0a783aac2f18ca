"""When the start screen suggests installing the app or making a backup."""

from mas.app import documents
from mas.app.documents import Document
from mas.app.play.match import MAX_TIME, now
from mas.app.storage.saves import Saves

KEY = "reminders"
INSTALL, MOVE_IN, BACKUP = "install", "move_in", "backup"

_DAY = 24 * 60 * 60 * 1000
_FIRST_BACKUP = 14 * _DAY
_NEXT_BACKUP = 90 * _DAY
_NEVER = MAX_TIME - 1


async def due(saves: Saves, *, installed: bool, own_storage: bool) -> str | None:
    """The one reminder to show. `own_storage` says that an installed app starts out empty."""
    times = await saves.read(KEY, _from_document) or {}
    if not await saves.has_played():
        wanted = [MOVE_IN] if installed and own_storage else []
    elif BACKUP in times:
        wanted = [BACKUP] if installed else [INSTALL, BACKUP]
    else:
        await _set(saves, BACKUP, now() + _FIRST_BACKUP)
        wanted = [] if installed else [INSTALL]
    return next((name for name in wanted if times.get(name, 0) <= now()), None)


async def dismiss(saves: Saves, name: str) -> None:
    await _set(saves, name, now() + _NEXT_BACKUP if name == BACKUP else _NEVER)


async def _set(saves: Saves, name: str, time: int) -> None:
    await saves.update(KEY, _from_document, lambda old: {**(old or {}), name: time})


def _from_document(document: Document) -> dict[str, int]:
    """When each reminder is next due."""
    names = document.keys() - {"format"}
    return {name: documents.number(document, name, MAX_TIME) for name in sorted(names)}
