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
from .support.words import quote

PRINT_FOLDER = "~/pophop-print"
SITE_FOLDER = "~/pophop-site"
TEACHER_FOLDER = "~/pophop-teacher"
LAB_CONFIG = Path(__file__).parent / "lab_config"
NO_SIDEBAR = {  # on a phone, the file browser would leave no room for the page
    "data": {"layout-restorer:data": {"left": {"collapsed": True}}},
    "metadata": {"id": "default"},
}
LESSON, TEACHER = "--lesson", "--teacher"
OWN_OPTIONS = ("-h", "--help", "--version")
SWITCHES = ("--no-browser", "--allow-root", "--debug", "-y")  # Jupyter's options with no value


def copy(folder: Path, options: list[str]) -> None:
    """Only copy the lessons to FOLDER. What you have typed in them is kept."""
    _take_none(options, "copy takes a folder")
    for note in copy_lessons(folder):
        print(note)
    print(f"Your lessons are in {folder}", flush=True)


def lab(folder: Path, options: list[str]) -> None:
    """Copy the lessons to FOLDER and open them. Other options go to JupyterLab."""
    copy(folder, [])
    _open_lab(folder, START_NOTEBOOK, options)


def teacher(folder: Path, options: list[str], lessons: list[Path]) -> None:
    """Copy the teacher's notebooks to FOLDER and open the class view. Options go to JupyterLab."""
    from .classroom import LESSON_FILES
    from .curriculum.own_lessons import own_lessons

    own_lessons(lessons)  # a slip is told now, and not in the browser
    os.environ[LESSON_FILES] = json.dumps(list(map(str, lessons)))
    for note in copy_teacher_notebooks(folder):
        print(note)
    print(f"Your teacher's notebooks are in {folder}", flush=True)
    _open_lab(folder, CLASS_VIEW, options)


def app(folder: Path, options: list[str], lessons: list[Path]) -> None:
    """Serve levels 1 and 2 with no code, keeping answers in FOLDER. Other options go to Voila."""
    from .curriculum.own_lessons import own_lessons
    from .publish.app.server import serve

    serve(folder, options, own_lessons(lessons))


def site(folder: Path, options: list[str], lessons: list[Path], teacher: bool) -> None:
    """Write the whole kit to FOLDER as a web site, which needs no server but a host for files."""
    from .curriculum.own_lessons import own_lessons
    from .publish.site import write_site

    _take_none(options, f"site takes a folder, {TEACHER} and {LESSON} FILE,")
    write_site(folder, own_lessons(lessons), teacher)


def print_pages(folder: Path, options: list[str]) -> None:
    """Write plans, worksheets, keys and both games to FOLDER, as pages to print."""
    from .publish.printing import INDEX, course_pages
    from .publish.printing.folder import write_pages

    _take_none(options, "print takes a folder")
    write_pages(folder, course_pages())
    print(f"The pages are ready. Open this in a browser: {(folder / INDEX).as_uri()}")


def edit(folder: Path, options: list[str], number: str) -> None:
    """Put a copy of a lesson in FOLDER, as a text file for you to change."""
    from .curriculum import all_lessons
    from .publish.own_copy import write_copy

    _take_none(options, "edit takes a lesson's number, a folder")
    numbers = {str(lesson.number) for lesson in all_lessons()}
    if number.lstrip("0") not in numbers:
        raise Refusal(
            f"There is no lesson {quote(number)}. Give a number from 1 to {len(numbers)}, and then "
            "a folder, as in: pophop edit 2 my-lessons"
        )
    path = write_copy(int(number), folder)
    print(f'Your copy is {path}\nChange it in any text editor. Then run: pophop build "{path}"')


def build(folder: Path | None, options: list[str], file: Path) -> None:
    """Write the notebook, plan, worksheet and key of your own lesson to FOLDER."""
    from .publish.own_lesson import write_lesson

    _take_none(options, "build takes a file, a folder")
    write_lesson(file, folder or file.parent)


def _take_none(options: list[str], what: str) -> None:
    if options:
        raise Refusal(f"pophop {what} and nothing else, not {options[0]}.")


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


# Each command takes the folder and the remaining options, and then any arguments of its own.
# Its docstring is its help.
COMMANDS: dict[str, tuple[Callable[..., None], str | None]] = {
    "lab": (lab, LESSONS_FOLDER),
    "app": (app, LESSONS_FOLDER),
    "site": (site, SITE_FOLDER),
    "copy": (copy, LESSONS_FOLDER),
    "teacher": (teacher, TEACHER_FOLDER),
    "print": (print_pages, PRINT_FOLDER),
    "edit": (edit, TEACHER_FOLDER),
    "build": (build, None),
}


def main(arguments: Sequence[str] | None = None) -> None:
    if isinstance(sys.stdout, TextIOWrapper):  # its encoding may lack a letter of a folder's name
        sys.stdout.reconfigure(errors="backslashreplace")
    words = list(sys.argv[1:] if arguments is None else arguments)
    if not words or (words[0].startswith("-") and words[0] not in OWN_OPTIONS):
        words.insert(0, "lab")
    own, options = _split(words)
    chosen = vars(_parser().parse_args(own))
    try:
        chosen.pop("run")(options=options, **chosen)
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
        command.set_defaults(run=run)
        add = command.add_argument
        if run is edit:
            add("number", metavar="LESSON", help="the number of the lesson")
        if run is build:
            add("file", metavar="FILE", type=_path, help="its Python is run, so you must trust it")
        if run is site:
            about = "add the plans, the keys, the class view and the tournament, for all to see"
            add(TEACHER, action="store_true", help=about)
        if run in (app, teacher, site):
            about = "a lesson of your own to include. May be repeated"
            add(LESSON, dest="lessons", metavar="FILE", type=_path, action="append", help=about)
            command.set_defaults(lessons=[])
        about = f"{folder or 'beside the file'} if left out"
        add("folder", metavar="FOLDER", type=_path, nargs="?", default=folder, help=about)
    return parser


def _path(typed: str) -> Path:
    return as_path(typed).absolute()


def _split(words: list[str]) -> tuple[list[str], list[str]]:
    """Our words and Jupyter's. Left to itself, argparse takes `--port 8000` to name a folder."""
    own, options = [], []
    value_due = False
    for word in words:
        is_ours = word.partition("=")[0] in (*OWN_OPTIONS, LESSON, TEACHER)
        is_option = word.startswith("-") and not is_ours
        if is_option or (value_due and not is_ours):
            options.append(word)
        else:
            own.append(word)
        value_due = is_option and "=" not in word and word not in SWITCHES
    return own, options


def _with_defaults(options: list[str], defaults: dict[str, object]) -> list[str]:
    """Jupyter refuses an option that is given twice, so the user's replaces ours."""
    given = {option.partition("=")[0] for option in options}
    return [f"{name}={value}" for name, value in defaults.items() if name not in given] + options
