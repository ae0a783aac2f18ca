"""Files in and out of the page."""

from typing import Any

import js
from pyodide.ffi import JsException, to_js

from mas.app import documents
from mas.app.texts import N_
from mas.engine.errors import MasError
from page import dom

_offered = ""


def download(name: str, text: str, media_type: str = "application/json") -> None:
    """Hand the player a text as a file."""
    global _offered
    # Safari reads the address only when the player has agreed, so it lives until the next file.
    js.URL.revokeObjectURL(_offered)
    _offered = js.URL.createObjectURL(js.Blob.new(to_js([text]), type=media_type))
    link = dom.document.createElement("a")
    link.href, link.download = _offered, name
    link.click()


async def read_chosen(field: Any, limit: int) -> bytes | None:
    """The content of a file field's file, if one was chosen. Raises `MasError` past the limit."""
    file = field.files.item(0)
    field.value = ""  # or choosing the same file again would be no change
    if not file:
        return None
    documents.check_size(file.size, limit)
    try:
        content: bytes = (await file.arrayBuffer()).to_bytes()
    except JsException:
        raise MasError(N_("The file can’t be read. Is it downloaded to this device?")) from None
    return content
