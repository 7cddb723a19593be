"""A still: the pictures and words of a widget, for where it cannot be live."""

from collections.abc import Sequence

from .frogs import frog, portrait
from .shapes import Picture

Still = Sequence[Picture | str]

NOT_LIVE = "This is only a still. Run the notebook to use it."
MOST_PICTURES = 12


def with_picture(still: Still) -> Still:
    """The still, with a frog if it has only words."""
    has_one = any(isinstance(part, Picture) for part in still)
    return still if has_one else [portrait(frog(0), ""), *still]


def still_words(still: Still) -> str:
    lines = [part if isinstance(part, str) else part.words for part in still]
    return "\n".join([*filter(None, lines), NOT_LIVE])
