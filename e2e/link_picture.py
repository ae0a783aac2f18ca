"""Redraws the committed picture for links from web/art/preview.html, with Chromium.

Run from the project's root: uv run python -m e2e.link_picture
"""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from mas.tools.site import assemble, document
from mas.tools.site.files import WEB, hashed_path, write_tree


def main() -> None:
    assets = assemble.assets()
    urls = {name: hashed_path(name, content) for name, content in assets.items()}
    files = {url: assets[name] for name, url in urls.items()}
    files["preview.html"] = document.fill("art/preview.html", urls).encode()
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        write_tree(files, Path(folder))
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1200, "height": 630})
        page.goto(Path(folder, "preview.html").as_uri())
        page.screenshot(path=WEB / "art/preview.jpg", quality=88)


if __name__ == "__main__":
    main()
