"""Hooks for the whole run. A conftest.py in this folder would not reach lessons/."""

import gc
import os
import signal
import sys
from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from tests.fault_log import FaultLog

ROOT = Path(__file__).parents[1]
BROWSER_TESTS = ROOT / "tests" / "browser"
SMOKE_TEST = BROWSER_TESTS / "test_smoke.py"
FAULTS = pytest.StashKey[FaultLog]()

LOCK_GUESSES = "__import__('tests.in_kernel').in_kernel.lock_in_every_guess()"
AWAIT_BACKGROUND = "await __import__('tests.in_kernel').in_kernel.background_work()"

# The tests start dozens of Pythons, and without a cache each would compile the same files again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
# A run in the background may inherit "ignore Ctrl+C", and a test that presses Stop would never end.
signal.signal(signal.SIGINT, signal.default_int_handler)
gc.set_threshold(50_000)  # at Python's 700, collecting takes a twentieth of the run


def _picked_by_path(config):
    return config.args_source is pytest.Config.ArgsSource.ARGS


def _new_folder(config):
    folder = TemporaryDirectory(prefix="pophop-", ignore_cleanup_errors=True)
    config.add_cleanup(folder.cleanup)
    return Path(folder.name)


def _cell(notebook, name, source):
    """A cell for nbval to run that is not in the notebook's file."""
    from nbformat.v4 import new_code_cell  # late, so that pytest loads nbval first
    from nbval.plugin import IPyNbCell

    number = sum(cell.cell_type == "code" for cell in notebook.nb.cells)
    cell, options = new_code_cell(source), defaultdict(bool)
    return IPyNbCell.from_parent(notebook, name=name, cell_num=number, cell=cell, options=options)


def pytest_configure(config):
    faults = config.stash[FAULTS] = FaultLog(_new_folder(config))
    config.add_cleanup(faults.close)
    patch = pytest.MonkeyPatch()
    config.add_cleanup(patch.undo)
    for name, value in faults.env.items():
        patch.setenv(name, value)
    # nbval spends a fifth of its time laying out each message for a log that is switched off.
    patch.setattr("nbval.kernel.pformat", lambda message: message)


@pytest.hookimpl(tryfirst=True)
def pytest_xdist_auto_num_workers(config):
    """Two workers for the whole suite, and none for tests picked by path."""
    return 0 if _picked_by_path(config) else 2


def pytest_ignore_collect(collection_path, config):
    """Of the browser tests, a bare `pytest` runs only the smoke test."""
    in_sweep = BROWSER_TESTS in collection_path.parents and collection_path != SMOKE_TEST
    return True if in_sweep and not _picked_by_path(config) else None


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(collector):
    """End each notebook by locking in its guesses, so that cards are built shut and then open."""
    report = yield
    if collector.path.suffix == ".ipynb" and report.passed:
        # A still's words are compared as text/plain. Its HTML holds pixels, and a stand-in ids.
        collector.skip_compare += ("text/html", "stderr")
        for item in report.result:
            item.options["check_exception"] = False  # the tag is for a pupil's errors, not ours
        report.result.append(_cell(collector, "Guesses locked in", LOCK_GUESSES))
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_setup(item):
    """Give each notebook's kernel, which starts with its first cell, a folder for journals."""
    with pytest.MonkeyPatch.context() as patch:
        if item.path.suffix == ".ipynb" and item.parent.kernel is None:
            patch.setenv("POPHOP_WORK", str(_new_folder(item.config)))
            patch.setenv("PYTHONPATH", str(ROOT), prepend=os.pathsep)
        return (yield)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    """A cell has not passed until the work that it started in the background has ended."""
    yield
    if item.path.suffix == ".ipynb":
        _cell(item.parent, item.name, AWAIT_BACKGROUND).runtest()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    """A fault in a kernel or any other child process fails the test, with its traceback."""
    report = yield
    faults = item.config.stash[FAULTS].take()
    if faults and report.failed:
        report.sections.append(("Faults in the kit", faults))
    elif faults and not item.get_closest_marker("handler_fails"):
        report.outcome, report.longrepr = "failed", f"A fault in the kit:\n{faults}"
    return report


def pytest_sessionfinish(session):
    """In CI, a test that is skipped fails the run."""
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("CI") == "true" and reporter and reporter.stats.get("skipped"):
        reporter.write_line("\nNothing may be skipped in CI.", red=True)
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


def pytest_terminal_summary(terminalreporter, config):
    if not _picked_by_path(config):
        terminalreporter.write_line("For the full browser sweep, run: pytest tests/browser")
