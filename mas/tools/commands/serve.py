"""`mas serve`: build the site and serve it."""

import contextlib
import errno

import click

from mas.tools.site.assemble import build_site
from mas.tools.site.errors import file_errors_explained
from mas.tools.site.server import SiteServer


@click.command("serve")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8000,
    show_default=True,
    help="0 takes any free port.",
)
@click.option(
    "--host", default="127.0.0.1", show_default=True, help="0.0.0.0 lets other devices connect."
)
def command(port: int, host: str) -> None:
    """Build the site if needed and serve it."""
    with file_errors_explained():
        site = build_site()
    try:
        server = SiteServer(site, host, port)
    except OSError as error:
        advice = " Choose another with --port." if error.errno == errno.EADDRINUSE else ""
        raise click.ClickException(
            f"Cannot listen on {host}, port {port}: {error.strerror}.{advice}"
        ) from error
    with server, contextlib.suppress(KeyboardInterrupt):
        click.echo(f"Mas is at {server.url} (Ctrl+C stops it)")
        server.serve_forever()
