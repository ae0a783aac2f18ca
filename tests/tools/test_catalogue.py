"""The Swedish catalogues match the texts in the source."""

import ast
import functools
import re
from collections import defaultdict
from gettext import GNUTranslations
from io import BytesIO

from mas.tools import catalogue
from mas.tools.site.files import PACKAGE, WEB

TEXT_ARGUMENTS = {"_": 1, "N_": 1, "ngettext": 2}


@functools.cache
def marked_texts():
    """Where each text is used, by its id: a string, or a singular and a plural."""
    found = {}
    for path in [*PACKAGE.rglob("*.py"), *(WEB / "page").rglob("*.py")]:
        for call in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(call, ast.Call):
                name = getattr(call.func, "id", None) or getattr(call.func, "attr", None)
                arguments = call.args[: TEXT_ARGUMENTS.get(name, 0)]
                where = f"{path.name}:{call.lineno}"
                assert not any(isinstance(a, ast.JoinedStr) for a in arguments), (
                    f"f-string: {where}"
                )
                if arguments and all(isinstance(a, ast.Constant) for a in arguments):
                    forms = tuple(argument.value for argument in arguments)
                    found[forms if name == "ngettext" else forms[0]] = where
    return found


@functools.cache
def swedish():
    return list(catalogue.messages("sv"))


def forms(text):
    return (text,) if isinstance(text, str) else tuple(text)


def placeholders(text):
    return set(re.findall(r"\{[^{}]*\}|%\(\w+\)\w", text))


def test_every_text_has_a_swedish_translation():
    translated = {m.id for _path, m in swedish() if all(forms(m.string)) and not m.fuzzy}
    missing = [
        f"{where}: {text!r}" for text, where in marked_texts().items() if text not in translated
    ]
    assert not missing, "\n".join(missing)


def test_translations_keep_their_placeholders():
    for path, message in swedish():
        for source, translation in zip(forms(message.id), forms(message.string), strict=True):
            assert placeholders(translation) == placeholders(source), f"{path.name}: {source!r}"


def test_no_translation_is_unused():
    unused = [f"{path.name}: {m.id!r}" for path, m in swedish() if m.id not in marked_texts()]
    assert not unused, "\n".join(unused)


def test_no_text_is_translated_in_two_ways():
    translations = defaultdict(dict)
    for path, message in swedish():
        translations[forms(message.id)[0]][forms(message.string)] = path.name
    assert {text: ways for text, ways in translations.items() if len(ways) > 1} == {}


def test_the_compiled_catalogues_translate():
    def gettext(language):
        return GNUTranslations(BytesIO(catalogue.compiled(language))).gettext

    assert gettext("sv")("Try again") == "Försök igen"
    assert gettext("en")("Try again") == "Try again"
