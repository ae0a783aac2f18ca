"""Finds a Chromium, installing one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

# Stands for another device on the home network: a name for this machine that is not "secure".
INSECURE_HOST = "mas.test"

# The address bar's popups cost every new window a second. The rest are from Playwright's own
# list, which this one replaces.
_UNWANTED = [
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup", "InitialWebUI"),
    *("WebUIReloadButton", "PreloadTopChromeWebUI", "AimEnabled", "LensOverlay", "MediaRouter"),
    *("HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "NetworkTimeServiceQuerying"),
    *("OptimizationHints", "PreconnectToSearch", "PaintHolding", "ThirdPartyStoragePartitioning"),
    *("DestroyProfileOnBrowserClose", "AvoidUnnecessaryBeforeUnloadCheckSync"),
]

# No other name resolves, so nothing that a test does can leave the machine.
ARGUMENTS = [
    f"--host-resolver-rules=MAP {INSECURE_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    f"--disable-features={','.join(_UNWANTED)}",
]

# Outside the network that e2e/phones makes, WebRTC gathers no address and so sends nothing.
_NO_WEBRTC = [
    f"--{name}-ip-handling-policy=disable_non_proxied_udp" for name in ("webrtc", "force-webrtc")
]


def executable(playwright):
    def find():
        names = [
            "chromium",
            "chromium-browser",
            "google-chrome",
            playwright.chromium.executable_path,
        ]
        return next(filter(None, map(shutil.which, names)), None)

    if not find():
        subprocess.run([sys.executable, "-m", "playwright", "install", *_with_deps(), "chromium"])
    if not find() and _may_use_apt():
        subprocess.run("apt-get update -q && apt-get install -qy chromium", shell=True)
    if path := find():
        return Path(path)
    raise RuntimeError(
        "The browser tests need Chromium. Run: uv run playwright install --with-deps chromium"
    )


def launch(playwright, *arguments, path=None):
    return playwright.chromium.launch(
        executable_path=path or executable(playwright), args=[*ARGUMENTS, *_NO_WEBRTC, *arguments]
    )


def _may_use_apt():
    return shutil.which("apt-get") and os.geteuid() == 0


def _with_deps():
    return ["--with-deps"] if _may_use_apt() else []
