import asyncio
from itertools import count
from pathlib import Path

import pytest
from nbformat.v4 import new_notebook
from tornado.web import HTTPError
from traitlets.config import Config
from voila.execute import VoilaExecutor

from pophop_widgets.publish.app.kernels import MOST_PAGES, PAGES_EACH, Kernels
from pophop_widgets.publish.app.settings import configure


class Manager(dict):
    """Jupyter's kernel manager, with each kernel as its model."""

    kernel_model = dict.__getitem__
    clock = count()

    async def shutdown_kernel(self, kernel, now):
        await asyncio.sleep(0)
        del self[kernel]


async def load(kernels, browser, connections=1):
    async with kernels.turn(browser), kernels.place(browser) as kernel:
        await asyncio.sleep(0)
        kernels.manager[kernel] = {"connections": connections, "last_activity": next(Manager.clock)}
        return kernel


def at_once(kernels, browsers, connections=1):
    """Load a page in each browser, and give its kernel or its error."""

    async def together():
        loads = (load(kernels, browser, connections) for browser in browsers)
        return await asyncio.gather(*loads, return_exceptions=True)

    return asyncio.run(together())


@pytest.fixture
def kernels():
    return Kernels(Manager(), MOST_PAGES)


def test_reloading_spares_the_open_tabs_and_other_pupils(kernels):
    tabs = at_once(kernels, ["ben", "mia", "mia", "mia"])
    *_, last = at_once(kernels, ["mia"] * 12, connections=0)
    assert set(kernels.manager) == {*tabs, last}


def test_a_tab_too_many_ends_the_one_idle_longest(kernels):
    first, second, *others = at_once(kernels, ["mia"] * PAGES_EACH)
    kernels.manager[first]["last_activity"] = next(Manager.clock)
    assert set(at_once(kernels, ["mia"]) + others + [first]) == set(kernels.manager)
    assert second not in kernels.manager


def test_a_class_of_thirty_is_never_turned_away(kernels):
    pages = at_once(kernels, [f"pupil{number}" for number in range(30)] * 12)
    assert all(isinstance(page, str) for page in pages)
    assert len(kernels.manager) == 30 * PAGES_EACH


def test_a_full_app_turns_away_only_newcomers_until_a_page_closes():
    kernels = Kernels(Manager(), 2)
    mia, _, refusal = at_once(kernels, ["mia", "ben", "zoe"])
    assert isinstance(refusal, HTTPError) and refusal.status_code == 503
    (ben,) = at_once(kernels, ["ben"])
    assert set(kernels.manager) == {mia, ben}
    del kernels.manager[mia]
    (zoe,) = at_once(kernels, ["zoe"])
    assert set(kernels.manager) == {ben, zoe}


def test_the_docs_state_the_limits():
    guide = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text("utf-8")
    assert f"| {PAGES_EACH} pages" in guide
    assert f"| {MOST_PAGES} pages" in guide


def test_a_busy_server_waits_as_long_for_a_card_as_for_its_kernel(monkeypatch):
    monkeypatch.setenv("JUPYTER_PATH", "")
    config = Config()
    configure(config)
    executor = VoilaExecutor(new_notebook(), config=config)
    assert executor.iopub_timeout >= executor.startup_timeout
