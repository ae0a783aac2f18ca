"""The HTTP headers of the site, written once as Netlify's `_headers` file and read back from it."""

import base64
import hashlib
from collections.abc import Iterable
from fnmatch import fnmatchcase
from pathlib import PurePosixPath

_CONTENT_TYPES = {
    ".bin": "application/octet-stream",
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".jpg": "image/jpeg",
    ".js": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".webmanifest": "application/manifest+json",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
}

Rules = dict[str, dict[str, str]]  # Headers by path pattern.


def policy(boot_script: bytes) -> str:
    """The security policy. It is also in the page itself, for hosts that send no headers."""
    boot_hash = base64.b64encode(hashlib.sha256(boot_script).digest()).decode()
    return "; ".join(
        [
            "default-src 'none'",
            f"script-src 'self' 'wasm-unsafe-eval' 'sha256-{boot_hash}'",
            "style-src 'self'",
            "style-src-attr 'unsafe-inline'",
            "img-src 'self' data: blob:",
            "font-src 'self' data:",
            "connect-src 'self'",
            "worker-src 'self'",
            "manifest-src 'self'",
            "base-uri 'none'",
            "form-action 'none'",
        ]
    )


def render(paths: Iterable[str], boot_script: bytes) -> bytes:
    rules: Rules = {
        "/*": {
            "Content-Security-Policy": f"{policy(boot_script)}; frame-ancestors 'none'",
            "Referrer-Policy": "no-referrer",
            "X-Content-Type-Options": "nosniff",
        }
    }
    # File by file, so that the answer to a missing one is not cached for a year.
    for path in sorted(paths):
        hashed = path.startswith("assets/")
        rules[f"/{path}"] = {
            "Content-Type": _CONTENT_TYPES[PurePosixPath(path).suffix],
            "Cache-Control": "public, max-age=31536000, immutable" if hashed else "no-cache",
        }
    rules["/"] = rules["/index.html"]
    return "".join(
        f"{pattern}\n" + "".join(f"  {name}: {value}\n" for name, value in headers.items())
        for pattern, headers in rules.items()
    ).encode()


def parse(file: bytes) -> Rules:
    rules: Rules = {}
    for line in file.decode().splitlines():
        if line.startswith("/"):
            headers = rules[line] = {}
        else:
            name, value = line.strip().split(": ", 1)
            headers[name] = value
    return rules


def matching(rules: Rules, path: str) -> dict[str, str]:
    return {
        name: value
        for pattern, headers in rules.items()
        if fnmatchcase(path, pattern)
        for name, value in headers.items()
    }
