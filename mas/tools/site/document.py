"""Fills in web/index.html: the start screen in each language, and what the boot script needs."""

import html
import importlib
import json
import sys
from importlib.metadata import version
from string import Template

from mas.app.language.texts import speaking
from mas.tools import catalogue
from mas.tools.site import boot_texts, headers
from mas.tools.site.files import WEB, Files, digest, unpacked

RELEASE_PLACEHOLDER = "RELEASE-GOES-HERE"

# The large files. The boot script downloads these itself, to show its progress.
_DOWNLOADS = ("pyodide.wasm.bin", "start.bin", "rest.bin")


def index(assets: Files, urls: dict[str, str], address: str) -> str:
    said = {language: boot_texts.translated(language) for language in catalogue.LANGUAGES}
    source_language, *others = catalogue.LANGUAGES
    downloads = {
        name: {"url": urls[name], "size": len(content), "digest": digest(content)}
        for name, content in ((name, unpacked(name, assets[name])) for name in _DOWNLOADS)
    }
    scripts = {name: urls[f"{name}.js"] for name in ("pyodide", "pyscript", "scanner")}
    config = {"downloads": downloads, "scripts": scripts, "cards": urls["cards.css"], "texts": said}
    return fill(
        "index.html",
        urls,
        release=RELEASE_PLACEHOLDER,
        policy=headers.policy(assets["boot.js"]),
        boot=assets["boot.js"].decode(),
        title=html.escape(said[source_language]["title"]),
        description=html.escape(said[source_language]["description"]),
        version=version("mas"),
        # A chat fetches one preview for everyone, so it is in every language.
        link_description=html.escape(
            " · ".join(texts["pitch"] for texts in [*said.values()][::-1])
        ),
        address=html.escape(address and address.rstrip("/") + "/"),
        config=json.dumps(config, ensure_ascii=False).replace("<", "\\u003c"),
        no_script=paragraphs("noScript"),
        translations="".join(
            f'<template id="start-{language}">{_start_screen(language)}</template>'
            for language in others
        ),
        start_screen=_start_screen(source_language),
    )


def manifest(urls: dict[str, str]) -> str:
    description = boot_texts.translated(catalogue.SOURCE_LANGUAGE)["description"]
    return fill("manifest.webmanifest", urls, description=description)


def paragraphs(key: str) -> str:
    """One of the boot's texts in every language, for where no script can choose."""
    return "".join(
        f'<p lang="{language}">{html.escape(boot_texts.translated(language)[key])}</p>'
        for language in catalogue.LANGUAGES
    )


class _Template(Template):
    braceidpattern = r"[\w.-]+"  # So that ${style.css} stands for that asset's address.


def fill(name: str, urls: dict[str, str], **values: str) -> str:
    return _Template((WEB / name).read_text(encoding="utf-8")).substitute(urls | values)


def _start_screen(language: str) -> str:
    if str(WEB) not in sys.path:
        sys.path.append(str(WEB))
    with speaking(lambda: catalogue.loaded(language)):
        return str(importlib.import_module("page.setup.start_screen").before_python())
