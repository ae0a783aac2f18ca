"""Handing a link to someone: through the share sheet, or the clipboard."""

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import to_js

from mas.app.language.texts import _
from page.browser import dom
from page.shell.shell import Shell


def address(fragment: str) -> str:
    """A link to this site, without whatever query the player arrived with."""
    return f"{window.location.origin}{window.location.pathname}{fragment}"


def has_share_sheet() -> bool:
    return hasattr(window.navigator, "share")


async def send(app: Shell, text: str, url: str, field: str) -> None:
    """Offer the share sheet, and copy where there is none."""
    if has_share_sheet():
        try:
            await window.navigator.share(to_js({"text": text, "url": url}))
            return
        except JsException as error:
            if error.name == "AbortError":  # the player changed their mind
                return
    await copy(app, f"{text}\n{url}", field)


async def copy(app: Shell, text: str, field: str) -> None:
    """Without a clipboard, select the `field` that shows the text."""
    if await dom.copy_text(text):
        app.toast(_("Copied"))
    else:
        window.getSelection().selectAllChildren(dom.find(field))
        app.toast(_("Copy the selected text"))
