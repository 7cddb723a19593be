import os

import pytest

from pophop_widgets.support.chromium import find_chromium
from tests.browser.lab import NO_CHROMIUM, Lab, open_browser
from tests.browser.server import Server


@pytest.fixture(scope="session", autouse=True)
def _needs_chromium():
    if not find_chromium():
        pytest.skip(NO_CHROMIUM)


@pytest.fixture(scope="session")
def server():
    with Server(lean=bool(os.environ.get("LEAN_LAB"))) as server:
        yield server


# Not for the session: Playwright's event loop would count as running in every later test.
@pytest.fixture(scope="module")
def browser():
    with open_browser(shell=True) as browser:
        yield browser


@pytest.fixture
def lab(browser, server):
    try:
        with Lab(browser, server) as lab:
            yield lab
    finally:
        server.stop_kernels()
