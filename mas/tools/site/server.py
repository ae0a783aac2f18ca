"""Serves a built site from memory as Netlify would: with its `_headers`, ETags and compression."""

import contextlib
import functools
import gzip
import socket
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from mas.tools.site import headers
from mas.tools.site.files import Files, digest

_COMPRESSIBLE = (
    "text/",
    "image/svg",
    "application/wasm",
    "application/manifest",
    "application/json",
)


@functools.cache
def gzipped(content: bytes) -> bytes:
    return gzip.compress(content, compresslevel=6, mtime=0)


class SiteHandler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: "SiteServer"

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):  # Browsers hang up whenever they like.
            super().handle()

    def do_GET(self) -> None:
        self.send_file(self.path.partition("?")[0])

    do_HEAD = do_GET

    def send_file(self, path: str) -> None:
        site = self.server.site
        content = site.get(path.removeprefix("/") or "index.html")
        if content is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        fields = headers.matching(headers.parse(site["_headers"]), path)
        fields |= {"ETag": f'W/"{digest(content)}"', "Vary": "Accept-Encoding"}
        if self.headers["If-None-Match"] == fields["ETag"]:
            self.reply(HTTPStatus.NOT_MODIFIED, fields, b"")
            return
        compressible = fields.get("Content-Type", "").startswith(_COMPRESSIBLE)
        if compressible and "gzip" in self.headers.get("Accept-Encoding", ""):
            content = gzipped(content)
            fields["Content-Encoding"] = "gzip"
        self.reply(HTTPStatus.OK, fields, content)

    def reply(self, status: HTTPStatus, fields: dict[str, str], body: bytes) -> None:
        self.send_response(status)
        for name, value in fields.items():
            self.send_header(name, value)
        if status != HTTPStatus.NOT_MODIFIED:
            self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        if self.command != "HEAD":
            self.send_body(body)

    def send_body(self, body: bytes) -> None:
        self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        """Say nothing: the address is all that the user needs to see."""


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(
        self, site: Files, host: str, port: int, handler: type[SiteHandler] = SiteHandler
    ) -> None:
        if ":" in host:
            self.address_family = socket.AF_INET6
        super().__init__((host, port), handler)
        self.site = site
        self.is_on_every_address = self.server_address[0] in ("0.0.0.0", "::")
        # Browsers refuse those two as addresses.
        name = "localhost" if self.is_on_every_address else f"[{host}]" if ":" in host else host
        self.url = f"http://{name}:{self.server_port}/"
