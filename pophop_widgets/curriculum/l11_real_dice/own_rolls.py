"""The rolls that a pupil brought in on the card, for the notebook's own cells to use."""

from typing import Any
from weakref import WeakKeyDictionary

from ...teaching.cards.readiness import note
from ...teaching.hand_in.real_rolls import DICE, KEY, kept_counts
from ...teaching.journals.workspace import Workspace, the_workspace

EXAMPLE = "Number die", {1: 12, 2: 7, 3: 11}
NONE_YET = (
    "**These rolls are only an example.** Bring in your own on the card above, and accept how "
    "they were read. Then run this cell again."
)

# The lesson and key of the card last shown, since a teacher's copy has a journal of its own.
cards_shown: WeakKeyDictionary[Workspace, tuple[str, str]] = WeakKeyDictionary()


def die_and_counts() -> tuple[list[Any], dict[Any, int]]:
    workspace = the_workspace()
    workspace.refresh()
    lesson, key = cards_shown.get(workspace, ("11-real-dice", KEY))
    kept = None if workspace.folder is None else kept_counts(workspace.journal(lesson).get(key))
    if not kept:
        note(NONE_YET)
    die, counts = kept or EXAMPLE
    return list(DICE[die]), dict(counts)
