"""Files in and out of the page."""

from typing import Any

import js
from pyodide.ffi import JsException, to_js

from mas.app import documents
from mas.app.language.texts import N_
from mas.engine.errors import MasError
from page.browser import dom


def download(name: str, text: str, media_type: str = "application/json") -> None:
    """Hand the player a text as a file."""
    link = dom.find("#download") or dom.add("a", dom.document.body, id="download", hidden="")
    # Safari reads the address only when the player has agreed, so it lives until the next file.
    js.URL.revokeObjectURL(link.href)
    link.href = js.URL.createObjectURL(js.Blob.new(to_js([text]), type=media_type))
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
