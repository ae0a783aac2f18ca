"""Makes Pyodide's WebAssembly a smaller download, without touching its code.

A tenth of it, compressed, is tables for legacy East Asian text encodings whose codecs the site
does not ship. They are overwritten with zeros, which compress to nothing.
"""

import json
from collections.abc import Iterator
from io import SEEK_CUR, BytesIO
from pathlib import Path

from mas.tools.site import node

_HEADER_SIZE = 8
_DATA_SECTION = b"\x0b"


def slimmed(modules: Path) -> bytes:
    original = (modules / "pyodide/pyodide.asm.wasm").read_bytes()
    segments = list(_data_segments(BytesIO(original)))
    memory = bytearray(max(address + size for address, _position, size in segments))
    for address, position, size in segments:
        memory[address : address + size] = original[position : position + size]
    for start, end in json.loads(node.run("pyodide.mjs", modules, module="cjk_tables", mounts={})):
        memory[start:end] = bytes(end - start)
    result = bytearray(original)
    for address, position, size in segments:
        result[position : position + size] = memory[address : address + size]
    return bytes(result)


def _data_segments(file: BytesIO) -> Iterator[tuple[int, int, int]]:
    """The address in memory, position in the file and size of each piece of initial data."""
    file.seek(_HEADER_SIZE)
    while file.read(1) != _DATA_SECTION:
        file.seek(_number(file), SEEK_CUR)
    _number(file)  # The section's size.
    for _ in range(_number(file)):
        opening, address, closing = file.read(2), _number(file), file.read(1)
        if opening + closing != b"\x00\x41\x0b":  # Memory 0; i32.const; end.
            raise ValueError("Pyodide's data no longer has fixed addresses")
        size = _number(file)
        yield address, file.tell(), size
        file.seek(size, SEEK_CUR)


def _number(file: BytesIO) -> int:
    """An unsigned LEB128 number."""
    (byte,) = file.read(1)
    return byte if byte < 0x80 else byte & 0x7F | _number(file) << 7
