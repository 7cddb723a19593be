"""The wheel, unpacked outside the checkout. It borrows its dependencies from this Python."""

import os
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest
from hatchling.builders.wheel import WheelBuilder

from pophop_widgets.publish.copies import START_NOTEBOOK
from tests.browser.server import Server

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    site = tmp_path_factory.mktemp("site")
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(site), versions=["standard"])
    with ZipFile(wheel) as archive:
        archive.extractall(site)
    return site


def files(folder):
    paths = (path.relative_to(folder) for path in folder.rglob("*.*") if path.is_file())
    return {p for p in paths if not any(part.startswith((".", "__pycache__")) for part in p.parts)}


def test_the_wheel_holds_the_whole_package_and_every_notebook(site):
    notebooks = {"lessons" / path for path in files(ROOT / "lessons") if path.suffix == ".ipynb"}
    assert files(ROOT / "pophop_widgets") | notebooks <= files(site / "pophop_widgets")


def test_the_docs_call_the_wheel_by_its_name(site):
    (wheel,) = site.glob("*.whl")
    assert wheel.name in (ROOT / "docs" / "hosting.md").read_text("utf-8")


def test_its_command_serves_its_own_lessons(site):
    start_page = site / "pophop_widgets" / "lessons" / START_NOTEBOOK
    start_page.write_bytes(start_page.read_bytes() + b"\n\n")  # to tell it from the checkout's
    command = [sys.executable, "-m", "pophop_widgets", "lab", "{root}", "--no-browser"]
    options = ["--ip=127.0.0.1", "--port={port}"]
    with Server(command + options, env={"PYTHONPATH": str(site)}) as server:
        assert (server.root / START_NOTEBOOK).read_bytes() == start_page.read_bytes()
        assert b"pophop-start" in server.request("GET", "/custom/custom.css")[1]
        served = {entry["name"] for entry in server.api("contents")["content"]}
        assert served == {lesson.name for lesson in (ROOT / "lessons").glob("*.ipynb")}


def test_its_entry_point_runs(site, tmp_path):
    script = f"""
from importlib.metadata import distributions
(kit,) = distributions(path=[{str(site)!r}])
kit.entry_points["pophop"].load()(["copy", "here"])
"""
    env = os.environ | {"PYTHONPATH": str(site)}
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, env=env, check=True)
    assert (tmp_path / "here" / START_NOTEBOOK).is_file()
