"""The current language. Texts are written in English and translated through gettext."""

import io
import pkgutil
from gettext import GNUTranslations, NullTranslations

from mas.engine.errors import N_

__all__ = ["LANGUAGES", "N_", "_", "language", "ngettext", "pgettext", "use", "use_shipped"]

LANGUAGES = {"sv": "Svenska", "en": "English"}

_language = "en"
_catalogue = NullTranslations()


def use(language: str, catalogue: bytes) -> None:
    """Switch to a language, given its compiled catalogue."""
    global _language, _catalogue
    _language, _catalogue = language, GNUTranslations(io.BytesIO(catalogue))


def use_shipped(language: str) -> None:
    """Switch to a language whose catalogue the site's build has compiled."""
    catalogue = pkgutil.get_data("mas.app", f"locale/{language}.mo")
    assert catalogue is not None
    use(language, catalogue)


def language() -> str:
    return _language


def _(message: str) -> str:
    return _catalogue.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue.ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    return _catalogue.pgettext(context, message)
