"""What sort of device this is, as far as installing goes."""

import js


def is_iphone_or_ipad() -> bool:
    agent = js.navigator.userAgent
    # An iPad calls itself a Mac.
    return "iPhone" in agent or ("Mac OS" in agent and js.navigator.maxTouchPoints > 1)


def is_installed() -> bool:
    return bool(js.matchMedia("(display-mode: standalone)").matches)
