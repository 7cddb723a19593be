"""Where Chromium or Chrome is. The variable CHROMIUM may name it."""

import os
import shutil

HEADLESS_SHELL = "chromium-headless-shell"
USUAL = [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
]


def find_chromium(*, shell: bool = False) -> str | None:
    """The whole browser, or with `shell` its headless shell if that is installed too.

    The shell is the same engine with no tabs, toolbar or preferences, and takes less work to run.
    """
    chosen = os.environ.get("CHROMIUM")
    names = [HEADLESS_SHELL, *USUAL] if shell else USUAL
    return next(filter(None, map(shutil.which, [chosen] if chosen else names)), None)
