"""Writes the site to a folder, replacing an earlier build but never anyone's other files."""

from pathlib import Path

import click

from mas.tools.site.files import Files, write_tree

_LISTING = ".mas-files"  # The names that a build wrote, one a line.
_LEFT_BY_FILE_MANAGERS = (".DS_Store", "Thumbs.db", "desktop.ini")


def check(out: Path) -> set[str]:
    """The files of an earlier build in `out`. Refuses a folder that holds any others."""
    listing = out / _LISTING
    ours = set(listing.read_text(encoding="utf-8").splitlines() if listing.is_file() else [])
    found = set()
    for path in out.rglob("*"):
        name = path.relative_to(out).as_posix()
        if not path.is_symlink() and (path.is_dir() or path == listing):
            continue
        if name in ours and not path.is_symlink():
            found.add(name)
        elif path.name not in _LEFT_BY_FILE_MANAGERS:
            raise click.ClickException(
                f"{out} holds files that `mas build` did not write, such as {name}. "
                "Nothing was changed. Choose a new or empty folder with --out."
            )
    return found


def write(site: Files, out: Path) -> None:
    for name in check(out) - site.keys():
        (out / name).unlink()
    # The listing goes first, so that the next build recognises an interrupted one.
    write_tree({_LISTING: "".join(f"{name}\n" for name in sorted(site)).encode()} | site, out)
