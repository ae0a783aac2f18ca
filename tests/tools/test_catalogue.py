"""The Swedish catalogue matches the texts that pybabel finds in the source."""

import re
import subprocess
import sys
from collections import defaultdict
from gettext import GNUTranslations
from io import BytesIO

import pytest
from babel.messages.pofile import read_po

from mas.tools import catalogue
from mas.tools.site.files import PACKAGE, WEB

SWEDISH = list(catalogue.messages("sv"))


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


def test_the_translations_are_those_of_the_marked_texts(marked):
    translated = {key(m) for _path, m in SWEDISH if all(forms(m.string)) and not m.fuzzy}
    assert marked - translated == set(), "not translated"
    assert {key(message) for _path, message in SWEDISH} - marked == set(), "not used"


def test_no_marked_text_is_an_f_string():
    """pybabel passes over those in silence."""
    call = re.compile(r"""\b(?:N?_|n?p?gettext)\(\s*(?:"[^"\n]*",?\s*)*f["']""")
    sources = [*PACKAGE.rglob("*.py"), *(WEB / "page").rglob("*.py")]
    assert [path for path in sources if call.search(path.read_text("utf-8"))] == []


def test_translations_keep_their_placeholders():
    for path, message in SWEDISH:
        for source, translation in zip(forms(message.id), forms(message.string), strict=True):
            assert placeholders(translation) == placeholders(source), f"{path.name}: {source!r}"


def test_no_text_is_translated_in_two_ways():
    translations = defaultdict(dict)
    for path, message in SWEDISH:
        translations[message.context, forms(message.id)[0]][forms(message.string)] = path.name
    assert {text: ways for text, ways in translations.items() if len(ways) > 1} == {}


def test_the_compiled_catalogues_translate():
    def gettext(language):
        return GNUTranslations(BytesIO(catalogue.compiled(language))).gettext

    assert gettext("sv")("Try again") == "Försök igen"
    assert gettext("en")("Try again") == "Try again"


def test_every_file_is_compiled_and_a_context_keeps_its_own_translation(tmp_path, monkeypatch):
    (tmp_path / "sv").mkdir()
    (tmp_path / "sv/a.po").write_text('msgid "You"\nmsgstr "Du"\n')
    (tmp_path / "sv/b.po").write_text('msgctxt "object"\nmsgid "You"\nmsgstr "dig"\n')
    monkeypatch.setattr(catalogue, "LOCALE", tmp_path)
    swedish = GNUTranslations(BytesIO(catalogue.compiled.__wrapped__("sv")))
    assert (swedish.gettext("You"), swedish.pgettext("object", "You")) == ("Du", "dig")
