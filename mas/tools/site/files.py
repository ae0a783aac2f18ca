"""Where the sources are, and the value that the build passes around: files in memory."""

import gzip
import hashlib
from pathlib import Path, PurePosixPath

import deflate

Files = dict[str, bytes]  # By relative path, with forward slashes.

PACKAGE = Path(__file__).parents[2]
# A wheel has web/ inside the package, a checkout beside it.
WEB = PACKAGE / "web" if (PACKAGE / "web").is_dir() else PACKAGE.parent / "web"
SCRIPTS = Path(__file__).parent / "scripts"


def read_tree(folder: Path, prefix: str = "") -> Files:
    """The files under `folder`, without hidden ones, editors' backups and what tools leave."""
    files: Files = {}
    for path in sorted(folder.iterdir()):
        name = path.name
        if name.startswith(".") or name.endswith("~") or name in ("__pycache__", "node_modules"):
            continue
        if path.is_dir():
            files |= read_tree(path, f"{prefix}{name}/")
        else:
            files[prefix + name] = path.read_bytes()
    return files


def write_tree(files: Files, folder: Path) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def digest(content: bytes) -> str:
    """What web/boot/store.js computes to check a download."""
    return hashlib.sha256(content).hexdigest()[:16]


def tree_digest(*trees: Files) -> str:
    listing = [sorted((name, digest(content)) for name, content in tree.items()) for tree in trees]
    return digest(repr(listing).encode())


def hashed_path(name: str, content: bytes) -> str:
    """An address that changes whenever the content does, so it can be cached for ever."""
    path = PurePosixPath(name)
    return f"assets/{path.stem}.{digest(content)}{path.suffix}"


def packed(content: bytes) -> bytes:
    """For a `.bin` file. Hosts compress only the types that they know, and some none at all."""
    return bytes(deflate.gzip_compress(content, 12))  # 6% smaller than zlib makes it


def unpacked(name: str, content: bytes) -> bytes:
    """A file as the browser stores it."""
    return gzip.decompress(content) if name.endswith(".bin") else content
