"""The site's JavaScript, bundled."""

import json
import re
import shutil
from pathlib import Path

from .tools import run

NPM_PACKAGE = re.compile(r"(node_modules/(@[^/]+/)?[^/]+/)+")  # packages may be nested


def write_scripts(work: Path, edition: Path) -> set[Path]:
    """Gives the folder of each npm package that went into them."""
    web = work / "web"
    for name in "anywidget", "ipycanvas":
        shutil.copyfile(
            work / f"page/share/jupyter/nbextensions/{name}/index.js", web / f"{name}.js"
        )
    inputs = run("node", "build.js", edition, cwd=web, failure="The scripts could not be bundled.")
    return {web / package[0] for package in map(NPM_PACKAGE.match, json.loads(inputs)) if package}
