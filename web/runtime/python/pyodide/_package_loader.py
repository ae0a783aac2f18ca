"""What Pyodide's start-up reads from its package installer. The site installs no packages."""

import site
from collections import UserString

# Not plain strings, which would reach JavaScript without the `__str__` that Pyodide calls.
SITE_PACKAGES = UserString(site.getsitepackages()[0])
DSO_DIR = UserString("/usr/lib")


def init_loaded_packages() -> None:
    """There are none to record, but a snapshot expects Pyodide's list of them to have been seen."""
    global loadedPackages
    from pyodide_js import loadedPackages
