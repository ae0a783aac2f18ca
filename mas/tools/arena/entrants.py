"""From a name on the command line to a bot."""

import importlib.util
import inspect
import math
import pkgutil
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Protocol

from mas.bots.levels import LEVELS, make_bot
from mas.bots.thinkers import Master
from mas.engine.moves import Move
from mas.engine.view import View
from mas.tools.arena.baselines import Flat, NoisySimple

_BASELINES = {"simple": NoisySimple, "flat": Flat}
_ISMCTS_SECONDS = 0.03


class Chooser(Protocol):
    def choose(self, view: View) -> Move | str: ...


Maker = Callable[[int], Chooser]  # makes a bot from a seed


class ArenaError(Exception):
    """A match can't be played as it was asked for."""


def maker(entrant: str) -> Maker:
    """Read `NAME`, `master@EFFORT`, `ismcts@SECONDS` or `module:Class`."""
    if ":" in entrant:
        return _own_bot(entrant)
    name, at, text = entrant.lower().partition("@")
    if name == "ismcts":
        if not importlib.util.find_spec("pyspiel"):
            raise ArenaError("ismcts needs OpenSpiel: use `uv run --group peers mas arena`")
        from mas.tools.arena.ismcts import Ismcts

        return partial(Ismcts, seconds=_amount(text) if at else _ISMCTS_SECONDS)
    if at and name == "master":
        return partial(_scaled_master, _amount(text))
    if not at and name in _BASELINES:
        return _BASELINES[name]
    if not at and name in LEVELS:
        return partial(make_bot, name)
    choices = ", ".join([*LEVELS, *_BASELINES, "master@EFFORT", "ismcts@SECONDS"])
    raise ArenaError(f"Unknown bot “{entrant}”; choose from {choices} and module:Class")


def _amount(text: str) -> float:
    try:
        amount = float(text)
    except ValueError:
        amount = math.nan
    if not 0 < amount <= 1000:
        raise ArenaError(f"After @ comes a number above 0 and up to 1000, not “{text}”")
    return amount


def _scaled_master(effort: float, seed: int) -> Master:
    bot = Master(seed)
    bot.budget = bot.budget.scaled(effort)
    return bot


def _own_bot(entrant: str) -> Maker:
    if (folder := str(Path.cwd())) not in sys.path:
        sys.path.append(folder)
    try:
        bot_class: Callable[..., Chooser] = pkgutil.resolve_name(entrant.replace(".py:", ":"))
    except (Exception, SystemExit) as error:
        raise ArenaError(f"Cannot load {entrant}: {type(error).__name__}: {error}") from None
    is_class = inspect.isclass(bot_class)
    if not is_class or not hasattr(bot_class, "choose"):
        raise ArenaError(f"{entrant} is not a class with a choose(view) method")
    takes_seed = "seed" in inspect.signature(bot_class).parameters
    return lambda seed: bot_class(seed=seed) if takes_seed else bot_class()
