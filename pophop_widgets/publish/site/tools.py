"""The programs that a build runs, and the pinned packages that they fetch."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Mapping
from importlib.util import find_spec
from pathlib import Path

from ...support.refusal import Refusal

WEB = Path(__file__).parent / "web"
KINDS = "page", "notebook", "builder"  # each has a file of requirements
OLDEST_NODE = 20
FOR_BROWSERS = (
    *("--python-version=3.14", "--platform=pyemscripten_2026_0_wasm32"),
    "--ignore-requires-python",  # an older pip holds that against the builder's own Python
)
ONLINE = "Check that this computer is online, and try again."


def check_node() -> None:
    cure = f"Install Node.js {OLDEST_NODE} or later, with npm, from nodejs.org, and try again."
    if not (shutil.which("node") and shutil.which("npm")):
        raise Refusal(f"Building a site needs Node.js, and it was not found. {cure}")
    version = run("node", "--version", failure="Node.js does not start.").strip()
    if (found := re.match(r"v(\d+)", version)) and int(found[1]) < OLDEST_NODE:
        raise Refusal(f"This Node.js is {version}, which is too old. {cure}")


def run(
    *command: str | Path, failure: str, cwd: Path | None = None, env: Mapping[str, str] = {}
) -> str:
    """What the program printed. If it fails, the refusal ends with its own last words."""
    done = subprocess.run(
        [shutil.which(command[0]) or command[0], *command[1:]],  # on Windows, npm is npm.cmd
        cwd=cwd,
        env={**os.environ, **env},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode:
        said = (done.stderr.strip() or done.stdout.strip()).splitlines()[-6:]
        raise Refusal("\n".join([f"{failure} No site was written. It said:", *said]))
    return done.stdout


def fetch_scripts(folder: Path) -> None:
    """Our own scripts, and under them their node_modules."""
    shutil.copytree(WEB, folder, copy_function=shutil.copyfile)
    folder.chmod(0o700)  # an installed kit may be read-only
    options = "--ignore-scripts", "--no-audit", "--no-fund", "--prefer-offline"
    run("npm", "ci", *options, cwd=folder, failure=f"npm could not fetch its packages. {ONLINE}")


def fetch_packages(work: Path) -> None:
    """Each kind's requirements go into a folder of that name."""
    python = Path(sys.executable)
    if not find_spec("pip"):  # as in an environment that uv made
        run(python, "-m", "venv", work / "pip", failure="This Python has no pip, and no venv.")
        python = work / "pip" / ("Scripts" if os.name == "nt" else "bin") / "python"
    for kind in KINDS:
        run(
            *(python, "-m", "pip", "install", "--no-deps", "--no-compile", "--only-binary=:all:"),
            *(*FOR_BROWSERS, "--target", work / kind, "-r", WEB / f"{kind}-requirements.txt"),
            failure=f"pip could not fetch its packages. {ONLINE}",
            env={"PIP_USER": "0", "PIP_REQUIRE_VIRTUALENV": "0"},
        )
