"""`mas build`: write the static site to a folder."""

from pathlib import Path

import click

from mas.tools.site import folder
from mas.tools.site.assemble import build_site
from mas.tools.site.errors import file_errors_explained


@click.command("build")
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default="dist",
    show_default=True,
    help="A new or empty folder, or one that holds an earlier build.",
)
def command(out: Path) -> None:
    """Write the whole static site to a folder."""
    with file_errors_explained():
        folder.check(out)
        site = build_site()
        folder.write(site, out)
    click.echo(f"Wrote {len(site)} files to {out}")
