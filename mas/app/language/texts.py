"""Texts are written in English, and translated through gettext for whoever is `speaking`."""

import io
import pkgutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from gettext import GNUTranslations, NullTranslations
from typing import NamedTuple

from mas.engine.errors import N_ as N_

LANGUAGES = {"sv": "Svenska", "en": "English"}


class Language(NamedTuple):
    code: str
    catalogue: NullTranslations


_ENGLISH = Language("en", NullTranslations())
_chosen: ContextVar[Callable[[], Language]] = ContextVar("language", default=lambda: _ENGLISH)


@contextmanager
def speaking(chosen: Callable[[], Language]) -> Iterator[None]:
    """For this block and the tasks that it starts. Each text asks anew, so they follow a change."""
    token = _chosen.set(chosen)
    try:
        yield
    finally:
        _chosen.reset(token)


@cache
def shipped(code: str) -> Language:
    """A language whose catalogue the site's build has compiled."""
    catalogue = pkgutil.get_data("mas.app", f"locale/{code}.mo")
    assert catalogue is not None
    return Language(code, GNUTranslations(io.BytesIO(catalogue)))


def language() -> Language:
    return _chosen.get()()


def _(message: str) -> str:
    return language().catalogue.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return language().catalogue.ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    return language().catalogue.pgettext(context, message)
