"""The notices that the licences of the site's third-party parts ask to have passed on."""

import json
from importlib.metadata import distribution
from pathlib import Path

_NOT_SHIPPED = ("esbuild", "@esbuild/", "@types/", "ws")

# Their packages hold no licence file.
_RUNTIME = """Pyodide is under the Mozilla Public License 2.0, https://mozilla.org/MPL/2.0/.
Its source is at https://github.com/pyodide/pyodide.

It holds CPython, copyright (c) 2001 Python Software Foundation, all rights reserved, under the
licences at https://docs.python.org/3/license.html. Its library is cut down and compiled here."""


def notices(modules: Path) -> bytes:
    sections = [_RUNTIME, f"segno\n\n{distribution('segno').read_text('licenses/LICENSE')}"]
    for path in sorted([*modules.glob("*/package.json"), *modules.glob("@*/*/package.json")]):
        package = json.loads(path.read_bytes())
        if not package["name"].startswith(_NOT_SHIPPED):
            texts = (file.read_text("utf-8") for file in sorted(path.parent.glob("LICENSE*")))
            heading = f"{package['name']} {package['version']} ({package['license']})"
            sections.append("\n\n".join([heading, *texts]))
    return f"\n\n{'-' * 80}\n\n".join(section.strip() for section in sections).encode()
