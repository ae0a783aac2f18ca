"""`mas build` and `mas serve`, from the checkout and installed elsewhere."""

import os
import socket
import subprocess
import sys
from pathlib import Path
from urllib.request import urlopen

import pytest
from click.testing import CliRunner

from mas.tools.cli import main
from mas.tools.site.files import read_tree, write_tree
from mas.tools.site.server import SiteServer

ROOT = Path(__file__).parents[2]


def mas(*arguments):
    return CliRunner().invoke(
        main, [str(argument) for argument in arguments], catch_exceptions=False
    )


def install(source, folder):
    """The folder of programs of a new environment that has `source` installed."""
    subprocess.run(["uv", "venv", "-q", "--python", sys.executable, folder], check=True)
    subprocess.run(["uv", "pip", "install", "-q", "--python", folder, source], check=True)
    return folder / "bin"


def test_a_build_replaces_an_earlier_one(site, tmp_path):
    write_tree({".mas-files": b"assets/old.js\n", "assets/old.js": b"", ".DS_Store": b""}, tmp_path)
    assert mas("build", "--out", tmp_path).exit_code == 0
    assert read_tree(tmp_path) == site


@pytest.mark.parametrize("after_a_build", [False, True])
@pytest.mark.usefixtures("site")
def test_a_build_leaves_other_peoples_files_alone(tmp_path, after_a_build):
    if after_a_build:
        mas("build", "--out", tmp_path)
    write_tree({"index.html": b"mine", "assets/photo.png": b"mine too"}, tmp_path)
    before = read_tree(tmp_path)
    result = mas("build", "--out", tmp_path)
    assert result.exit_code == 1
    assert "holds files that `mas build` did not write" in result.output
    assert read_tree(tmp_path) == before


@pytest.mark.usefixtures("site")
def test_a_folder_that_cannot_be_made_is_explained(tmp_path):
    (tmp_path / "file").touch()
    result = mas("build", "--out", tmp_path / "file/site")
    assert result.exit_code == 1
    assert "Not a directory" in result.output


@pytest.mark.usefixtures("site")
def test_a_taken_port_is_explained():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = mas("serve", "--port", taken.getsockname()[1])
    assert result.exit_code == 1
    assert "Choose another with --port" in result.output


def test_a_server_on_every_address_names_one_that_a_browser_opens():
    with SiteServer({}, "0.0.0.0", 0) as server:
        assert server.url == f"http://localhost:{server.server_port}/"


def test_an_unreachable_registry_is_explained(tmp_path, monkeypatch):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("npm_config_registry", f"http://127.0.0.1:{deaf.getsockname()[1]}")
        monkeypatch.setenv("npm_config_cache", str(tmp_path / "npm"))
        monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
        result = mas("build", "--out", tmp_path / "site")
    assert result.exit_code == 1
    assert "needs to reach the npm registry" in result.output
    assert not (tmp_path / "site").exists()


def test_a_wheel_serves_the_same_site_from_any_folder(site, tmp_path):
    subprocess.run(["uv", "build", "-q", "--wheel", "--out-dir", tmp_path, ROOT], check=True)
    programs = install(next(tmp_path.glob("*.whl")), tmp_path / "environment")
    subprocess.run([programs / "python", "-c", "from mas import Game"], cwd=tmp_path, check=True)

    command = [programs / "mas", "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = server.stdout.readline().split()[3]
            assert address.startswith("http://127.0.0.1:")
            with urlopen(address) as response:
                assert response.read() == site["index.html"]  # It holds every file's hash.
        finally:
            server.terminate()


@pytest.mark.long
def test_two_builds_of_one_commit_are_identical(tmp_path):
    """One is installed from git with an empty cache, the other is a clone's with a used one."""
    programs = install(f"git+{ROOT.as_uri()}", tmp_path / "environment")
    empty_cache = os.environ | {"XDG_CACHE_HOME": str(tmp_path / "cache")}
    subprocess.run([programs / "mas", "build"], cwd=tmp_path, env=empty_cache, check=True)

    subprocess.run(["git", "clone", "-q", ROOT, tmp_path / "clone"], check=True)
    subprocess.run([sys.executable, "-m", "mas.tools", "build"], cwd=tmp_path / "clone", check=True)
    assert read_tree(tmp_path / "dist") == read_tree(tmp_path / "clone/dist")
