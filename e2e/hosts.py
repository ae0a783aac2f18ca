"""Servers for the built site, on this machine: the real one, and one that behaves badly."""

import threading
from contextlib import contextmanager
from http import HTTPStatus
from pathlib import PurePosixPath

from mas.tools.site.server import SiteHandler, SiteServer

PORTAL_PAGE = b"<!doctype html><title>Hotel Wi-Fi</title><p>Please log in"

# A plain host knows the old types, and not WebAssembly's.
_OLD_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
}


@contextmanager
def running(server):
    threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
    with server:
        try:
            yield server
        finally:
            server.shutdown()


def serving(site):
    """What `mas serve` runs, on a free port."""
    return running(SiteServer(site, "127.0.0.1", 0))


class PlainHost(SiteServer):
    """A static host with the site in a folder, no cache headers, and faults on request.

    Set `site` to deploy. Set `fault` to "down", "hang", "portal" or "cut", and `faulty` to a part
    of the addresses that it applies to. `sent` lists every answer's address and size.
    """

    FOLDER = "/games/mas/"

    def __init__(self, site):
        super().__init__(site, "127.0.0.1", 0, _PlainHandler)
        self.url += self.FOLDER[1:]
        self.fault, self.faulty = None, ""
        self.sent = []
        self.released = threading.Event()

    def server_close(self):
        self.released.set()
        super().server_close()


class _PlainHandler(SiteHandler):
    def send_file(self, path):
        host = self.server
        name = path.removeprefix(host.FOLDER) or "index.html"
        self.fault = host.fault if host.faulty in path else None
        if self.fault == "hang":
            host.released.wait()
        if self.fault == "down":
            self.close_connection = True
        elif self.fault == "portal":
            self.reply(HTTPStatus.OK, {"Content-Type": "text/html"}, PORTAL_PAGE)
        elif path.endswith("/index.html"):
            self.reply(HTTPStatus.MOVED_PERMANENTLY, {"Location": host.FOLDER}, b"")
        elif name in host.site:
            kind = _OLD_TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
            host.sent.append((name, len(host.site[name])))
            self.reply(HTTPStatus.OK, {"Content-Type": kind}, host.site[name])
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def send_body(self, body):
        if self.fault == "cut":
            body, self.close_connection = body[: len(body) // 2], True
        super().send_body(body)
