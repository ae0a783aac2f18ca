"""A game between Chromium and Firefox. test_more_phones.py runs this inside the test network."""

import json
import socket
import sys
from pathlib import Path
from types import SimpleNamespace

from playwright.sync_api import sync_playwright
from selenium import webdriver

from e2e import player
from e2e.browsing import wait_ready, wait_until
from e2e.finger import PATIENCE
from e2e.phones.network import URL
from e2e.phones.phones import HURRY, Cabin, Phone, hurry, join, play
from e2e.site.test_other_engines import DriverPage, firefox


class FirefoxPhone(Phone):
    def __init__(self, driver):
        self.page = DriverPage(driver)
        driver.get(URL)
        self.page.shrink_to_phone()
        wait_ready(self.page)
        driver.execute_script(HURRY + PATIENCE)

    def paste(self, text):
        self.page.driver.find_element("id", "pasted-code").send_keys(text, webdriver.Keys.ENTER)


def main(hosting, folder):
    assert {name for _index, name in socket.if_nameindex()} >= {"wifi", "router"}
    here = SimpleNamespace(folder=Path(folder), inside=lambda program: program)
    with (
        sync_playwright() as playwright,
        Cabin(playwright, here) as cabin,
        firefox(webdriver) as driver,
    ):
        phones = [cabin.phone("Anna"), FirefoxPhone(driver)]
        host, guest = phones if hosting == "chromium" else phones[::-1]
        host.tap("host")
        player.touch(guest.page, '[data-value="join"]')
        join(host, guest)
        host.tap("deal")
        pages = [phone.page for phone in phones]
        hurry(pages)
        moves = play(pages)
        losers = [
            wait_until(page, "document.querySelector('.result').dataset.loser") for page in pages
        ]
        (text,) = phones[0].stored("finished").values()
        assert losers[0] == losers[1] and len(json.loads(text)["record"]["moves"]) >= moves > 20


main(*sys.argv[1:])
