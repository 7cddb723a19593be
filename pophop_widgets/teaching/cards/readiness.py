"""What a visible cell shows while work that it needs is missing."""

from collections.abc import Sequence

from IPython.display import display

from ...pictures.markup import plain
from ...support.refusal import Refusal
from ...support.words import quote
from ..attempts import waiting_for
from ..journals.workspace import the_workspace


class Note:
    """Markdown and no widget, so that it reads the same with no kernel."""

    def __init__(self, words: str) -> None:
        self.words = words

    def _repr_markdown_(self) -> str:
        return f"> {self.words}"

    def __repr__(self) -> str:
        return plain(self.words)


def note(words: str) -> None:
    display(Note(words))  # type: ignore[no-untyped-call]


def are_ready(names: Sequence[object]) -> bool:
    for name in names or [""]:
        if not (isinstance(name, str) and name.isidentifier()):
            given = getattr(name, "__name__", None) or quote(name)
            raise Refusal(
                'ready needs the name of each function in quotes, such as ready("belief").'
                + f" It was given {given}." * bool(names)
            )
    workspace = the_workspace()
    workspace.refresh()  # the next pupil may have signed in from another window
    if waiting := waiting_for(workspace, [str(name) for name in names]):
        note(f"{waiting} Then run the cells from there to here.")
    return not waiting
