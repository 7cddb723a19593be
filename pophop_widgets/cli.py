"""The `pophop` command."""

import argparse
import json
import os
import sys
from collections.abc import Callable, Sequence
from importlib.metadata import version
from io import TextIOWrapper
from pathlib import Path
from tempfile import TemporaryDirectory

from .publish.copies import (
    CLASS_VIEW,
    LESSONS_FOLDER,
    START_NOTEBOOK,
    copy_lessons,
    copy_teacher_notebooks,
)
from .support.files import as_path
from .support.refusal import Refusal

PRINT_FOLDER = "~/pophop-print"
TEACHER_FOLDER = "~/pophop-teacher"
LAB_CONFIG = Path(__file__).parent / "lab_config"
NO_SIDEBAR = {  # on a phone, the file browser would leave no room for the page
    "data": {"layout-restorer:data": {"left": {"collapsed": True}}},
    "metadata": {"id": "default"},
}
OWN_OPTIONS = ("-h", "--help", "--version")
SWITCHES = ("--no-browser", "--allow-root", "--debug", "-y")  # Jupyter's options with no value


def copy(folder: Path, options: list[str]) -> None:
    """Only copy the lessons to FOLDER. What you have typed in them is kept."""
    if options:
        raise Refusal(f"pophop copy takes a folder and nothing else, not {options[0]}.")
    for note in copy_lessons(folder):
        print(note)
    print(f"Your lessons are in {folder}", flush=True)


def lab(folder: Path, options: list[str]) -> None:
    """Copy the lessons to FOLDER and open them. Other options go to JupyterLab."""
    copy(folder, [])
    _open_lab(folder, START_NOTEBOOK, options)


def teacher(folder: Path, options: list[str]) -> None:
    """Copy the teacher's notebooks to FOLDER and open the class view. Options go to JupyterLab."""
    for note in copy_teacher_notebooks(folder):
        print(note)
    print(f"Your teacher's notebooks are in {folder}", flush=True)
    _open_lab(folder, CLASS_VIEW, options)


def app(folder: Path, options: list[str]) -> None:
    """Serve levels 1 and 2 with no code, keeping answers in FOLDER. Other options go to Voila."""
    from .publish.app.server import serve

    serve(folder, options)


def print_pages(folder: Path, options: list[str]) -> None:
    """Write plans, worksheets, keys and both games to FOLDER, as pages to print."""
    from .publish.printing import INDEX, course_pages
    from .publish.printing.folder import write_pages

    if options:
        raise Refusal(f"pophop print takes a folder and nothing else, not {options[0]}.")
    write_pages(folder, course_pages())
    print(f"The pages are ready. Open this in a browser: {(folder / INDEX).as_uri()}")


def _open_lab(folder: Path, page: str, options: list[str]) -> None:
    paths = [str(LAB_CONFIG), os.environ.get("JUPYTER_CONFIG_PATH", "")]
    os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, paths))
    os.environ["JUPYTER_PREFER_ENV_PATH"] = "1"  # or another Python's kernel may be picked

    from jupyterlab.labapp import LabApp
    from jupyterlab_server.workspaces_handler import WorkspacesManager

    # A layout of its own opens that page alone, and leaves the user's usual tabs as they are.
    with TemporaryDirectory(prefix="pophop-") as workspaces:
        WorkspacesManager(workspaces).save("default", json.dumps(NO_SIDEBAR))
        defaults = {
            "--ServerApp.root_dir": folder,
            "--ServerApp.allow_root": True,  # a container often has no other user
            "--LabApp.default_url": f"/lab/tree/{page}",
            "--LabApp.workspaces_dir": workspaces,
        }
        LabApp.launch_instance(_with_defaults(options, defaults))


# Each command takes the folder and the remaining options. Its docstring is its help.
COMMANDS: dict[str, tuple[Callable[[Path, list[str]], None], str]] = {
    "lab": (lab, LESSONS_FOLDER),
    "app": (app, LESSONS_FOLDER),
    "copy": (copy, LESSONS_FOLDER),
    "teacher": (teacher, TEACHER_FOLDER),
    "print": (print_pages, PRINT_FOLDER),
}


def main(arguments: Sequence[str] | None = None) -> None:
    if isinstance(sys.stdout, TextIOWrapper):  # its encoding may lack a letter of a folder's name
        sys.stdout.reconfigure(errors="backslashreplace")
    words = list(sys.argv[1:] if arguments is None else arguments)
    if not words or (words[0].startswith("-") and words[0] not in OWN_OPTIONS):
        words.insert(0, "lab")
    own, options = _split(words)
    chosen = _parser().parse_args(own)
    try:
        chosen.run(as_path(chosen.folder).absolute(), options)
    except Refusal as error:
        sys.exit(str(error))


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="pophop", description="Lessons in probability and strategy. Alone, it runs 'lab'."
    )
    parser.add_argument("--version", action="version", version=version("pophop-widgets"))
    commands = parser.add_subparsers(required=True)
    for name, (run, folder) in COMMANDS.items():
        command = commands.add_parser(name, help=run.__doc__, description=run.__doc__)
        command.add_argument(
            "folder", metavar="FOLDER", nargs="?", default=folder, help=f"{folder} if left out"
        )
        command.set_defaults(run=run)
    return parser


def _split(words: list[str]) -> tuple[list[str], list[str]]:
    """Our words and Jupyter's. Left to itself, argparse takes `--port 8000` to name a folder."""
    own, options = [], []
    value_due = False
    for word in words:
        is_option = word.startswith("-") and word not in OWN_OPTIONS
        if is_option or (value_due and word not in OWN_OPTIONS):
            options.append(word)
        else:
            own.append(word)
        value_due = is_option and "=" not in word and word not in SWITCHES
    return own, options


def _with_defaults(options: list[str], defaults: dict[str, object]) -> list[str]:
    """Jupyter refuses an option that is given twice, so the user's replaces ours."""
    given = {option.partition("=")[0] for option in options}
    return [f"{name}={value}" for name, value in defaults.items() if name not in given] + options
