import warnings

import pytest

from e2e.phones import network
from e2e.phones.phones import Cabin


@pytest.fixture
def cabin(playwright, site, problems, tmp_path):
    if not network.is_possible():
        reason = "Phones were not tested: that takes Linux with user namespaces (docs/testing.md)"
        warnings.warn(reason, stacklevel=1)
        pytest.skip(reason)
    with network.Network(site, tmp_path) as inside, Cabin(playwright, inside, problems.watch) as it:
        yield it
