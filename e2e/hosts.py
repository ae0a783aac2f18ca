"""Servers for the built site, on this machine."""

import threading
from contextlib import contextmanager

from mas.tools.site.server import SiteServer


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
