"""Files in and out of the page."""

from typing import Any

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import to_js

from mas.app import documents
from mas.app.language.texts import N_
from mas.engine.errors import MasError
from page.browser import dom


def download(name: str, text: str, media_type: str = "application/json") -> None:
    """Hand the player a text as a file."""
    link = dom.find("#download") or dom.add("a", document.body, id="download", hidden="")
    # Safari reads the address only when the player has agreed, so it lives until the next file.
    window.URL.revokeObjectURL(link.href)
    link.href = window.URL.createObjectURL(window.Blob.new(to_js([text]), type=media_type))
    link.download = name
    link.click()


async def read_chosen(field: Any, limit: int) -> bytes | None:
    """The content of a file field's file, if one was chosen. Raises `MasError` past the limit."""
    if not field.files.length:
        return None
    file = field.files.item(0)
    field.value = ""  # or choosing the same file again would be no change
    documents.check_size(file.size, limit)
    try:
        content: bytes = (await file.arrayBuffer()).to_bytes()
    except JsException:
        raise MasError(N_("The file can’t be read. Is it downloaded to this device?")) from None
    return content
