"""Every catalogue matches the texts that pybabel finds in the source."""

import re
import subprocess
import sys
from gettext import GNUTranslations
from io import BytesIO

import pytest
from babel.messages.pofile import read_po

from mas.tools import catalogue
from mas.tools.site.files import PACKAGE, WEB

TRANSLATED = sorted(path.parent.name for path in catalogue.LOCALE.glob("*/*.po"))
in_every_language = pytest.mark.parametrize("language", TRANSLATED)


@pytest.fixture(scope="module")
def marked(tmp_path_factory):
    template = tmp_path_factory.mktemp("texts") / "messages.pot"
    command = [sys.executable, "-m", "babel.messages.frontend", "-q", "extract", "-o", template]
    subprocess.run(command, cwd=PACKAGE.parent, check=True)
    return {key(message) for message in read_po(BytesIO(template.read_bytes())) if message.id}


def key(message):
    return message.context, forms(message.id)


def forms(text):
    return (text,) if isinstance(text, str) else tuple(text)


def placeholders(text):
    return set(re.findall(r"\{[^{}]*\}|%\(\w+\)\w", text))


def test_each_language_that_is_offered_has_one_catalogue_and_no_other_has():
    assert [catalogue.SOURCE_LANGUAGE, *TRANSLATED] == list(catalogue.LANGUAGES)


@in_every_language
def test_the_translations_are_those_of_the_marked_texts(marked, language):
    messages = catalogue.messages(language)
    translated = {key(each) for each in messages if all(forms(each.string)) and not each.fuzzy}
    assert marked - translated == set(), "not translated"
    assert set(map(key, messages)) - marked == set(), "not used"


def test_no_marked_text_is_an_f_string():
    """pybabel passes over those in silence."""
    call = re.compile(r"""\b(?:N?_|n?p?gettext)\(\s*(?:"[^"\n]*",?\s*)*f["']""")
    sources = [*PACKAGE.rglob("*.py"), *(WEB / "page").rglob("*.py")]
    assert [path for path in sources if call.search(path.read_text("utf-8"))] == []


@in_every_language
def test_translations_keep_their_placeholders(language):
    for message in catalogue.messages(language):
        first, *others = forms(message.string)  # a language may have any number of plurals
        assert placeholders(first) == placeholders(forms(message.id)[0 if others else -1])
        assert all(placeholders(other) == placeholders(message.id[-1]) for other in others)


def test_the_compiled_catalogues_translate():
    def gettext(language):
        return GNUTranslations(BytesIO(catalogue.compiled(language))).gettext

    assert gettext("sv")("Try again") == "Försök igen"
    assert gettext("en")("Try again") == "Try again"


def test_a_context_keeps_its_own_translation(tmp_path, monkeypatch):
    (tmp_path / "sv").mkdir()
    entries = 'msgid "You"\nmsgstr "Du"\n\nmsgctxt "object"\nmsgid "You"\nmsgstr "dig"\n'
    (tmp_path / "sv/messages.po").write_text(entries)
    monkeypatch.setattr(catalogue, "LOCALE", tmp_path)
    swedish = GNUTranslations(BytesIO(catalogue.compiled.__wrapped__("sv")))
    assert (swedish.gettext("You"), swedish.pgettext("object", "You")) == ("Du", "dig")
