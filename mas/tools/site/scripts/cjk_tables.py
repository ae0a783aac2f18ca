"""Runs inside Pyodide: prints where in memory the Chinese, Japanese and Korean code tables lie.

The structures are those of CPython's Modules/cjkcodecs/cjkcodecs.h.
"""

import ctypes
import importlib
import json
from collections.abc import Iterator


class Row(ctypes.Structure):
    _fields_ = (("cells", ctypes.c_void_p), ("first", ctypes.c_ubyte), ("last", ctypes.c_ubyte))


class Charset(ctypes.Structure):
    _fields_ = (
        ("name", ctypes.c_char_p),
        ("encoding", ctypes.POINTER(Row)),
        ("decoding", ctypes.POINTER(Row)),
    )


def charsets() -> Iterator[Charset]:
    address_in = ctypes.pythonapi.PyCapsule_GetPointer
    address_in.argtypes, address_in.restype = [ctypes.py_object, ctypes.c_char_p], ctypes.c_void_p
    for region in ("cn", "hk", "jp", "kr", "tw"):
        for name, capsule in vars(importlib.import_module(f"_codecs_{region}")).items():
            # The small table of pairs has a layout of its own.
            if name.startswith("__map_") and not name.endswith("_pair"):
                yield Charset.from_address(address_in(capsule, b"multibytecodec.map"))


def main() -> None:
    spans = [
        (row.cells, row.cells + 2 * (row.last - row.first + 1))
        for charset in charsets()
        for rows in (charset.encoding, charset.decoding)
        if rows
        for row in rows[:256]
        if row.cells
    ]
    print(json.dumps(spans))
