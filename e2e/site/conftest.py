"""Fixtures for tests of downloading, caching and updating."""

import gzip
import marshal

import pytest

from e2e.browsing import wait_offline_ready
from e2e.hosts import PlainHost, running
from mas.tools.site import assemble


@pytest.fixture
def host(site):
    with running(PlainHost(site)) as host:
        yield host


@pytest.fixture
def installed(host, open_page):
    """A page after its first visit to `host`."""
    page = open_page(host.url)
    wait_offline_ready(page)
    return page


@pytest.fixture
def failing_requests(problems):
    """The browser logs each request that fails, and the boot script logs why it gave up."""
    problems.allow(r"Failed to load resource|when fetching the script|MIME type")
    problems.allow(r"^console: (?s:.*)/\)$")  # the boot script, which is part of the page


@pytest.fixture(scope="session")
def release_with(site):
    """Makes another release, whose app has the given files in place of its own."""
    assets = assemble.assets()

    def release_with(files):
        app = marshal.loads(gzip.decompress(assets["rest.bin"])) | files
        return assemble.release(assets | {"rest.bin": gzip.compress(marshal.dumps(app, 2))})

    return release_with
