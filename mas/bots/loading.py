"""The search is loaded when a bot first needs it, so that the page starts without it."""

import sys
from collections.abc import Iterator
from importlib import import_module

# Each comes after those that it imports, which keeps every step short.
_MODULES = (
    "network",
    "inputs.shedding",
    "inputs.collecting",
    "evaluator",
    "guessing",
    "solver",
    "search",
)


def load_search() -> Iterator[None]:
    """Import it with a pause after each module."""
    for module in _MODULES:
        if (name := f"mas.bots.{module}") not in sys.modules:
            import_module(name)
            yield
