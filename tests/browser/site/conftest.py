import os

import pytest
from filelock import FileLock

from tests.browser.lab import open_browser
from tests.browser.site.host import NOTHING_ELSE, Host, Visitor, build_site
from tests.browser.site.own_lesson import TEXT


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """Built once, for all workers. POPHOP_TEST_SITE may name a folder to keep it in."""
    base = tmp_path_factory.getbasetemp()
    base = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
    folder = base / os.environ.get("POPHOP_TEST_SITE", "built-site")
    with FileLock(base / "built-site.lock"):
        if not folder.exists():
            (base / "own.md").write_text(TEXT, "utf-8")
            build_site(folder, "--teacher", "--lesson", base / "own.md")
    return folder


@pytest.fixture(scope="module")
def browser():
    with open_browser(NOTHING_ELSE, shell=True) as browser:
        yield browser


@pytest.fixture
def host(site):
    with Host(site) as host:
        yield host


@pytest.fixture
def pupil(browser, host):
    with Visitor(browser, host) as pupil:
        yield pupil
