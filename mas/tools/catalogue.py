"""Compiles a language's gettext catalogue into what the page loads."""

from datetime import UTC, datetime
from functools import cache
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from mas.app.language import texts

SOURCE_LANGUAGE = "en"  # It has no catalogue.
LANGUAGES = (SOURCE_LANGUAGE, *sorted(texts.LANGUAGES.keys() - {SOURCE_LANGUAGE}))
LOCALE = Path(__file__).parents[1] / "app" / "locale"

# Babel would stamp the time of day, and two builds must be identical.
_DATE = datetime(2000, 1, 1, tzinfo=UTC)


def messages(language: str) -> list[Message]:
    """Every translation into `language`."""
    if language == SOURCE_LANGUAGE:
        return []
    with (LOCALE / language / "messages.po").open("rb") as file:
        return [each for each in read_po(file, locale=language, abort_invalid=True) if each.id]


@cache
def compiled(language: str) -> bytes:
    """The .mo file for `language`."""
    catalog = Catalog(locale=language, creation_date=_DATE, revision_date=_DATE, fuzzy=False)
    for message in messages(language):
        catalog[message.id] = message
    output = BytesIO()
    write_mo(output, catalog)
    return output.getvalue()


@cache
def loaded(code: str) -> texts.Language:
    """A language to speak outside the built site."""
    return texts.Language(code, GNUTranslations(BytesIO(compiled(code))))
