"""Makes Pyodide's WebAssembly smaller and quicker to start, without touching its code.

Two things go. A tenth of the download is tables for legacy East Asian text encodings whose codecs
the site does not ship. And thousands of functions are exported, and registered one by one at every
start, for the sake of C extensions that the site never loads.
"""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterator
from io import SEEK_CUR, BytesIO
from pathlib import Path

from mas.tools.site import node

_HEADER_SIZE = 8
_IMPORTS, _EXPORTS, _DATA = b"\x02", b"\x07", b"\x0b"
_FUNCTION = b"\x00"


def slimmed(modules: Path) -> bytes:
    file = BytesIO((modules / "pyodide/pyodide.asm.wasm").read_bytes())
    header = file.read(_HEADER_SIZE)
    sections = {kind: _read_sized(file) for kind in iter(lambda: file.read(1), b"")}

    tables = json.loads(node.run("pyodide.mjs", modules, module="cjk_tables", mounts={}))
    sections[_DATA] = _blanked(sections[_DATA], tables)
    mentions = _names_in((modules / "pyodide/pyodide.asm.mjs").read_bytes())

    def is_used(name: bytes) -> bool:
        # One mention is the declaration of its variable. dynCall names are put together.
        in_script = mentions[name] + mentions[b"_" + name] > 1 or name.startswith(b"dynCall")
        return in_script or name in sections[_IMPORTS]

    sections[_EXPORTS] = _exports_kept(sections[_EXPORTS], is_used)
    return header + b"".join(kind + _sized(content) for kind, content in sections.items())


def _names_in(script: bytes) -> Counter[bytes]:
    """How often each name occurs, apart from in the function that lists every export."""
    before, after = re.split(rb"function assignWasmExports\([^}]*\}", script)
    return Counter(re.findall(rb"[\w$]+", before + after))


def _exports_kept(section: bytes, is_used: Callable[[bytes], bool]) -> bytes:
    file = BytesIO(section)
    exports = [(_read_sized(file), file.read(1), _read(file)) for _ in range(_read(file))]
    kept = [
        _sized(name) + kind + _encoded(index)
        for name, kind, index in exports
        if kind != _FUNCTION or is_used(name)
    ]
    return _encoded(len(kept)) + b"".join(kept)


def _blanked(section: bytes, spans: list[tuple[int, int]]) -> bytes:
    """The data section with zeros, which compress to nothing, at these addresses in memory."""
    segments = list(_data_segments(BytesIO(section)))
    memory = bytearray(max(address + size for address, _position, size in segments))
    for address, position, size in segments:
        memory[address : address + size] = section[position : position + size]
    for start, end in spans:
        memory[start:end] = bytes(end - start)
    result = bytearray(section)
    for address, position, size in segments:
        result[position : position + size] = memory[address : address + size]
    return bytes(result)


def _data_segments(file: BytesIO) -> Iterator[tuple[int, int, int]]:
    """The address in memory, position in the section and size of each piece of initial data."""
    for _ in range(_read(file)):
        opening, address, closing = file.read(2), _read(file), file.read(1)
        if opening + closing != b"\x00\x41\x0b":  # Memory 0; i32.const; end.
            raise ValueError("Pyodide's data no longer has fixed addresses")
        size = _read(file)
        yield address, file.tell(), size
        file.seek(size, SEEK_CUR)


def _read(file: BytesIO) -> int:
    """An unsigned LEB128 number."""
    (byte,) = file.read(1)
    return byte if byte < 0x80 else byte & 0x7F | _read(file) << 7


def _encoded(number: int) -> bytes:
    return (
        bytes([number]) if number < 0x80 else bytes([number & 0x7F | 0x80]) + _encoded(number >> 7)
    )


def _read_sized(file: BytesIO) -> bytes:
    return file.read(_read(file))


def _sized(content: bytes) -> bytes:
    return _encoded(len(content)) + content
