"""The site's JavaScript, bundled."""

import json
import shutil
from pathlib import Path

from .tools import run


def write_scripts(work: Path, edition: Path) -> set[Path]:
    """Gives the folder of each npm package that went into them."""
    web = work / "web"
    for name in "anywidget", "ipycanvas":
        shutil.copyfile(
            work / f"page/share/jupyter/nbextensions/{name}/index.js", web / f"{name}.js"
        )
    inputs = run("node", "build.js", edition, cwd=web, failure="The scripts could not be bundled.")
    return {
        _package_of(web / file) for file in json.loads(inputs) if file.startswith("node_modules")
    }


def _package_of(file: Path) -> Path:
    return next(
        folder
        for folder in file.parents
        if "node_modules" in (folder.parent.name, folder.parent.parent.name)
        and folder.parent.name.startswith(("node_modules", "@"))
    )
