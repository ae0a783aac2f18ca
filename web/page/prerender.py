"""The start screen as the build writes it into index.html, to be painted before Python is up."""

from mas.app.settings import Settings
from page.markup import h
from page.screens.home import offer_of_lessons
from page.screens.home import start_screen as render


def start_screen() -> str:
    offer = h("div.first-visit", offer_of_lessons())
    return render(Settings(), offer=offer, status=h("div", id="boot-status"))
