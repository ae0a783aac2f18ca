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


def load_search(*users: str) -> Iterator[None]:
    """Import it, and then some modules that use it, with a pause after each."""
    for name in (*(f"mas.bots.{module}" for module in _MODULES), *users):
        if name not in sys.modules:
            import_module(name)
            yield
