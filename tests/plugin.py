"""Hooks for the whole run. A conftest.py in this folder would not reach lessons/."""

from tempfile import TemporaryDirectory

import pytest

from tests.browser.chromium import NO_CHROMIUM


@pytest.hookimpl(tryfirst=True)
def pytest_xdist_auto_num_workers(config):
    """Two workers for the whole suite, and none for tests picked by path."""
    return 0 if config.args_source is pytest.Config.ArgsSource.ARGS else 2


@pytest.hookimpl(wrapper=True)
def pytest_runtest_setup(item):
    """Give each notebook's kernel, which starts with its first cell, a folder for journals."""
    with pytest.MonkeyPatch.context() as patch:
        if item.path.suffix == ".ipynb" and item.parent.kernel is None:
            work = TemporaryDirectory(prefix="pophop-", ignore_cleanup_errors=True)
            item.config.add_cleanup(work.cleanup)
            patch.setenv("POPHOP_WORK", work.name)
        return (yield)


def pytest_terminal_summary(terminalreporter):
    skipped = terminalreporter.stats.get("skipped", [])
    if any(NO_CHROMIUM in str(report.longrepr) for report in skipped):
        terminalreporter.write_line(f"Skipped. {NO_CHROMIUM}", yellow=True)
