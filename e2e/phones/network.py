"""A network namespace with the site in it. Nothing that a browser sends there can get out.

It needs Linux with user namespaces, but no root. Run as a module, this is the process inside.
"""

import fcntl
import pickle
import shlex
import shutil
import socket
import struct
import subprocess
import sys
from contextlib import ExitStack, suppress
from pathlib import Path

from e2e.hosts import running
from mas.tools.site.server import SiteHandler, SiteServer

URL = "http://127.0.0.1:8000/"

_UNSHARE = ["unshare", "--user", "--map-root-user", "--net"]
_SET_FLAGS, _UP = 0x8914, 1  # SIOCSIFFLAGS and IFF_UP


def is_possible():
    tools = all(map(shutil.which, ("unshare", "nsenter")))
    return tools and not subprocess.run([*_UNSHARE, "true"], capture_output=True).returncode


class Network:
    def __init__(self, site, folder):
        self.folder = folder
        self._process = subprocess.Popen(
            [*_UNSHARE, sys.executable, "-m", __name__],
            cwd=Path(__file__).parents[2],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        self._enter = ["nsenter", f"--target={self._process.pid}", "--user", "--net"]
        self._enter.append("--preserve-credentials")
        self.serve(site)

    def __enter__(self):
        return self

    def __exit__(self, *_error):
        self._process.communicate()

    def serve(self, site):
        """Put a site on the web server, or take the server away with None."""
        pickle.dump(site, self._process.stdin)
        self._process.stdin.flush()
        assert self._process.stdout.readline(), "The network could not be set up"

    def add_wifi(self):
        """An interface besides loopback, with a default route. It leads nowhere."""
        self.ip("link add name wifi up type veth peer name router")
        self.ip("link set router up")
        self.ip("address add 192.168.77.2/24 dev wifi")
        self.ip("route add default via 192.168.77.1")

    def cut(self):
        """Drop everything between the phones, but leave the web server."""
        self.ip("rule add pref 1 ipproto udp unreachable")
        self.ip("rule add pref 2 lookup local")
        self.ip("rule del pref 0")

    def mend(self):
        self.ip("rule add pref 0 lookup local")
        self.ip("rule del pref 1")
        self.ip("rule del pref 2")

    def ip(self, command):
        subprocess.run([*self._enter, "ip", *command.split()], check=True)

    def inside(self, program):
        """A program that starts this one in the network."""
        script = self.folder / Path(program).name
        script.write_text(f'#!/bin/sh\nexec {shlex.join([*self._enter, str(program)])} "$@"\n')
        script.chmod(0o755)
        return script


class _Handler(SiteHandler):
    def send_file(self, path):
        if self.server.site is None:  # on a connection that is older than the server's end
            self.close_connection = True
        else:
            super().send_file(path)


def _serve():
    with socket.socket() as control:
        fcntl.ioctl(control, _SET_FLAGS, struct.pack("16sH22x", b"lo", _UP))
    with ExitStack() as serving, suppress(EOFError):
        server = None
        while True:
            site = pickle.load(sys.stdin.buffer)
            if server:
                server.site = None
                serving.close()
            server = site and serving.enter_context(
                running(SiteServer(site, "127.0.0.1", 8000, _Handler))
            )
            print(flush=True)


if __name__ == "__main__":
    _serve()
