"""Redraws the committed app icons from web/art/icon.svg, with Chromium.

Run from the project's root: uv run python -m mas.tools.site.art.app_icons
"""

import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

from mas.tools.site.art import APP_ICONS, svg


def main(art: Path) -> None:
    drawing = svg.load(art / "icon.svg")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for name, (size, style) in APP_ICONS.items():
            page.set_viewport_size({"width": size, "height": size})
            page.set_content(f"<style>*{{margin:0}}svg{{display:block;{style}}}</style>{drawing}")
            page.screenshot(path=art / name, omit_background=True)


if __name__ == "__main__":
    main(Path("web/art"))
