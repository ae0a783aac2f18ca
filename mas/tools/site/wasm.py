"""Makes Pyodide's WebAssembly smaller and quicker to start. docs/start.md has figures.

Two things go. One is tables for legacy East Asian text encodings, whose codecs the site does not
ship. The other is thousands of functions that are there, and are registered one by one at every
start, for the sake of C extensions that the site never loads.
"""

import json
import re
from collections import Counter
from collections.abc import Iterator
from io import SEEK_CUR, BytesIO
from pathlib import Path

from mas.tools.site import cache, node
from mas.tools.site.patches import require

SCRIPT = "pyodide/pyodide.asm.mjs"

_HEADER_SIZE = 8
_IMPORTS, _EXPORTS, _DATA = b"\x02", b"\x07", b"\x0b"
_FUNCTION = b"\x00"
_LIST_OF_EXPORTS = rb"function assignWasmExports\([^}]*\}"
_ONE_EXPORT = rb'(?<=[{;])[^;{}]*wasmExports\["([^"]+)"\][^;}]*;?'


def slimmed(modules: Path) -> bytes:
    header, sections = _sections(modules)
    tables = json.loads(node.run("pyodide.mjs", modules, module="cjk_tables", mounts={}))
    sections[_DATA] = _blanked(sections[_DATA], tables)
    kept = _used_exports(sections, (modules / SCRIPT).read_bytes())
    with cache.scratch() as folder:
        draft = Path(folder, "pyodide.wasm")
        draft.write_bytes(header + b"".join(kind + _sized(part) for kind, part in sections.items()))
        node.run("prune.mjs", modules, file=str(draft), kept=kept)
        return draft.read_bytes()


def slimmed_script(modules: Path) -> str:
    """Pyodide's script, without the statements that would look up the exports that are gone."""
    script = (modules / SCRIPT).read_bytes()
    kept = set(_used_exports(_sections(modules)[1], script))
    return re.sub(
        _LIST_OF_EXPORTS,
        lambda exports: re.sub(
            _ONE_EXPORT, lambda one: one[0] if one[1].decode() in kept else b"", exports[0]
        ),
        script,
    ).decode()


def _sections(modules: Path) -> tuple[bytes, dict[bytes, bytes]]:
    file = BytesIO((modules / "pyodide/pyodide.asm.wasm").read_bytes())
    header = file.read(_HEADER_SIZE)
    return header, {kind: _read_sized(file) for kind in iter(lambda: file.read(1), b"")}


def _used_exports(sections: dict[bytes, bytes], script: bytes) -> list[str]:
    """Pyodide's script declares a variable for each function. Those in use are named again."""
    pieces = re.split(_LIST_OF_EXPORTS, script)
    require(len(pieces) == 2, "pyodide.asm.mjs lists its exports in one function")
    mentions = Counter(re.findall(rb"[\w$]+", b" ".join(pieces)))
    file = BytesIO(sections[_EXPORTS])
    exports = [(_read_sized(file), file.read(1), _read(file)) for _ in range(_read(file))]
    kept = [
        name.decode()
        for name, kind, _index in exports
        if kind != _FUNCTION
        or mentions[name] + mentions[b"_" + name] > 1
        or name.startswith(b"dynCall")  # these names are put together
        or name in sections[_IMPORTS]
    ]
    require(
        {"malloc", "PyErr_Occurred"} <= set(kept) and "PyList_Reverse" not in kept,
        "pyodide.asm.mjs names the exports that it uses, and only those",
    )
    return kept


def _blanked(section: bytes, spans: list[tuple[int, int]]) -> bytes:
    """The data section with zeros, which compress to nothing, at these addresses in memory."""
    segments = list(_data_segments(BytesIO(section)))
    memory = bytearray(max(address + size for address, _position, size in segments))
    for address, position, size in segments:
        memory[address : address + size] = section[position : position + size]
    require(0 < max(end for _start, end in spans) <= len(memory), "the code tables are static data")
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
        # Memory 0; i32.const; end.
        require(opening + closing == b"\x00\x41\x0b", "Pyodide's data has fixed addresses")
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
