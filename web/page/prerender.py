"""The start screen as the build writes it into index.html, to be painted before Python is up."""

from mas.app.settings import Settings
from page.setup.start_screen import offer_of_lessons
from page.setup.start_screen import start_screen as render
from page.ui.markup import h


def start_screen() -> str:
    offer = h("div.first-visit", offer_of_lessons())
    return render(Settings(), offer=offer, status=h("div", id="boot-status"))
