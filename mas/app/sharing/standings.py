"""Everyone's results on a shared deal, as far as links have brought them to this device."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from mas.app.play.match import Match
from mas.app.play.origin import Continued, Score, Shared, read_origin, write_origin
from mas.app.sharing import formats
from mas.app.sharing.attempts import Attempts
from mas.app.sharing.challenge import Challenge, score_of
from mas.app.storage import progress
from mas.app.storage.saves import Saves
from mas.engine.errors import MasError

# Sets of progress. Each entry begins with the key of its deal.
_SENT, _RECEIVED = "sent_deals", "rivals"


class Standings(NamedTuple):
    own: Score | None  # of the first game that was played to a result
    rivals: list[Shared]  # the best first


async def note_sent(saves: Saves, match: Match, seat: int) -> None:
    """Know this game again when a friend sends their result on its deal."""
    if not isinstance(match.origin, Continued):
        await progress.add(saves, _SENT, Challenge.of(match, seat).key + match.id)


async def note_received(saves: Saves, challenge: Challenge) -> None:
    own = await _own_links(saves, challenge)
    own += [replace(link, score=link.score._replace(skill=None)) for link in own]  # sent unscored
    if challenge.score.place and challenge.origin not in own:
        label = write_origin(challenge.origin)["label"]
        await progress.add(saves, _RECEIVED, challenge.key + label)


async def standings(saves: Saves, challenge: Challenge) -> Standings:
    rivals = []
    for label in await _entries(saves, _RECEIVED, challenge):
        with suppress(MasError):
            rivals.append(read_origin({"kind": "shared", "label": label}))
    own = await _own_links(saves, challenge)
    return Standings(
        own[0].score if own else None,
        sorted(
            (rival for rival in rivals if isinstance(rival, Shared)), key=lambda it: it.score.order
        ),
    )


async def _own_links(saves: Saves, challenge: Challenge) -> list[Shared]:
    """What a link from each of this device's games of the deal would say, the first game first."""
    attempts = await Attempts.find(saves, challenge.key, challenge.dealt.game)
    sent = [each for each in await _entries(saves, _SENT, challenge) if each not in attempts.ended]
    links = []
    for game_id in (*sent, *attempts.ended):
        with suppress(MasError):
            match = await saves.require(game_id)
            if score_of(match, challenge.seat).place:
                link = Challenge.of(match, challenge.seat).origin
                links.append(replace(link, rival=link.rival[: formats.MAX_NAME]))
    return links


async def _entries(saves: Saves, name: str, challenge: Challenge) -> list[str]:
    key, entries = challenge.key, await progress.done(saves, name)
    return sorted(entry.removeprefix(key) for entry in entries if entry.startswith(key))
