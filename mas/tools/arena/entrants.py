"""From a name on the command line to a bot."""

import importlib.util
import inspect
import math
import sys
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from types import ModuleType
from typing import Protocol

import click

from mas.bots.levels import LEVELS, STYLES, make_bot
from mas.bots.opponent import Opponent
from mas.engine.moves import Move
from mas.engine.view import View
from mas.tools.arena.baselines import Flat, NoisySimple

_BASELINES = {"simple": NoisySimple, "flat": Flat}
_ISMCTS_SECONDS = 0.03


class Chooser(Protocol):
    def choose(self, view: View) -> Move | str: ...


Maker = Callable[[int], Chooser]  # makes a bot from a seed


def maker(entrant: str) -> Maker:
    """Read `NAME`, `master@EFFORT`, `ismcts@SECONDS`, `module:Class` or `file.py:Class`."""
    if ":" in entrant:
        return _own_bot(entrant)
    name, at, text = entrant.lower().partition("@")
    if name == "ismcts":
        if not importlib.util.find_spec("pyspiel"):
            raise click.ClickException(
                "ismcts needs OpenSpiel: use `uv run --group peers mas arena`"
            )
        from mas.tools.arena.ismcts import Ismcts

        return partial(Ismcts, seconds=_amount(text) if at else _ISMCTS_SECONDS)
    if at and name == "master":
        return partial(Opponent, STYLES[name].scaled(_amount(text)))
    if not at and name in _BASELINES:
        return _BASELINES[name]
    if not at and name in LEVELS:
        return partial(make_bot, name)
    choices = ", ".join([*LEVELS, *_BASELINES, "master@EFFORT", "ismcts@SECONDS", "module:Class"])
    raise click.ClickException(f"Unknown bot “{entrant}”; choose from {choices} and file.py:Class")


def _amount(text: str) -> float:
    try:
        amount = float(text)
    except ValueError:
        amount = math.nan
    if not 0 < amount <= 1000:
        raise click.ClickException(f"After @ comes a number above 0 and up to 1000, not “{text}”")
    return amount


def _own_bot(entrant: str) -> Maker:
    module, _, name = entrant.rpartition(":")
    try:
        bot_class: Callable[..., Chooser] = getattr(_imported(module), name)
    except (Exception, SystemExit) as error:
        cause = f"{type(error).__name__}: {error}"
        raise click.ClickException(f"Cannot load {entrant}: {cause}") from None
    is_class = inspect.isclass(bot_class)
    if not is_class or not hasattr(bot_class, "choose"):
        raise click.ClickException(f"{entrant} is not a class with a choose(view) method")
    takes_seed = "seed" in inspect.signature(bot_class).parameters
    return lambda seed: bot_class(seed=seed) if takes_seed else bot_class()


@cache
def _imported(source: str) -> ModuleType:
    """A module by its name, or by its file. Either may import its neighbours."""
    is_file = source.endswith(".py")
    path = Path.cwd() / (source if is_file else f"{source}.py")
    sys.path.append(str(path.parent))
    if not is_file and not path.is_file():
        return importlib.import_module(source)
    # By its path, since two bots, or a bot and a library, may have the same name.
    spec = importlib.util.spec_from_file_location(f"entrant_{len(sys.modules)}", path)
    assert spec is not None and spec.loader is not None
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module
