"""The JupyterHub recipe of docs/hosting.md, with a stand-in for the pupil's server."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from traitlets.config import Config
from traitlets.config.loader import PyFileConfigLoader

from pophop_widgets.cli import LAB_CONFIG
from pophop_widgets.publish.copies import START_NOTEBOOK

GUIDE = Path(__file__).parents[2] / "docs" / "hosting.md"
(RECIPE,) = re.findall(r"^```py\n(.*?)^```", GUIDE.read_text("utf-8"), re.M | re.S)

pytestmark = pytest.mark.skipif(os.name == "nt", reason="JupyterHub does not run on Windows")


@pytest.fixture
def home():
    Path.home().mkdir()
    return Path.home()


def sign_in(home, **scripts):
    """Run the recipe's command with these on the path, and give the folder that is served."""
    config = Config()
    exec(RECIPE, {"c": config})
    spawner = config.Spawner
    scripts["jupyterhub-singleuser"] = r'printf "%s\n" "$PWD" "$@" > ~/started'
    for name, script in scripts.items():
        (home / name).write_text(f"#!/bin/sh\n{script}\n")
        (home / name).chmod(0o755)
    path = os.pathsep.join([str(home), str(Path(sys.executable).parent), os.defpath])
    # SystemdSpawner formats every word, and other spawners pass them on as they are.
    words = [*spawner.cmd, *spawner.args]
    assert words == [word.format(USERNAME="mia", USERID=1) for word in words]
    subprocess.run(words, cwd=home, env=os.environ | spawner.environment | {"PATH": path})
    folder, *options = (home / "started").read_text().splitlines()
    assert options == spawner.args
    served = Path(spawner.get("notebook_dir", folder)).expanduser()
    assert served.is_dir()
    return served


def test_a_first_sign_in_serves_the_lessons(home):
    assert (sign_in(home) / START_NOTEBOOK).is_file()


def test_the_hubs_server_can_look_into_our_settings():
    config = PyFileConfigLoader("jupyter_server_config.py", str(LAB_CONFIG)).load_config()
    assert "static_custom_path" in config.ServerApp.tornado_settings


def test_the_server_starts_though_the_copying_fails(home):
    assert sign_in(home, pophop="exit 1").samefile(home / "pophop-lessons")


def test_the_server_starts_though_the_folder_cannot_be_made(home):
    (home / "pophop-lessons").touch()
    assert sign_in(home).samefile(home)
