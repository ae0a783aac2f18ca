"""What sort of device this is, as far as installing goes."""

from pyscript import window


def is_iphone_or_ipad() -> bool:
    agent = window.navigator.userAgent
    # An iPad calls itself a Mac.
    return "iPhone" in agent or ("Mac OS" in agent and window.navigator.maxTouchPoints > 1)


def is_installed() -> bool:
    return bool(window.matchMedia("(display-mode: standalone)").matches)
