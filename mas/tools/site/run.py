"""`mas build` and `mas serve`."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import click

from mas.tools.site import folder
from mas.tools.site.assemble import build_site
from mas.tools.site.server import SiteServer


def build(out: Path, address: str) -> None:
    with _file_errors_explained():
        folder.check(out)
        site = build_site(address)
        folder.write(site, out)
    click.echo(f"Wrote {len(site)} files to {out}")


def serve(host: str, port: int) -> None:
    with _file_errors_explained():
        site = build_site()
    try:
        server = SiteServer(site, host, port)
    except OSError as error:
        advice = " Choose another with --port." if error.errno == errno.EADDRINUSE else ""
        raise click.ClickException(
            f"Cannot listen on {host}, port {port}: {error.strerror}.{advice}"
        ) from error
    with server, suppress(KeyboardInterrupt):
        click.echo(f"Mas is at {server.url} (Ctrl+C stops it)")
        if server.is_on_every_address:
            click.echo("Other devices use this computer’s name or address, with the same port.")
        server.serve_forever()


@contextmanager
def _file_errors_explained() -> Iterator[None]:
    """A full disk or a folder without permission gets a message, not a traceback."""
    try:
        yield
    except OSError as error:
        place = f" ({error.filename})" if error.filename else ""
        raise click.ClickException(f"Cannot write the site: {error.strerror}{place}") from error
