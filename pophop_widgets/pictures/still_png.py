"""A still as one PNG: a card that says that it is not live."""

from collections.abc import Iterator

from .png import Inset, png, text_width
from .shapes import Box, Label, Picture
from .still import MOST_PICTURES, NOT_LIVE, Still

MARGIN, LINE, TEXT_SIZE = 14, 21, 15
LARGEST_SIDE, COLUMN, WIDEST = 440, 300, 700  # of the first picture, what is beside it, and both
MOST_LINES = 24


def still_png(still: Still) -> bytes:
    """The first picture, with the rest beside it; under it, if it is a wide one."""
    first, *others = [part for part in still if isinstance(part, Picture)][:MOST_PICTURES]
    is_wide = first.width > max(1.5 * first.height, COLUMN)
    scale = min(1, (WIDEST if is_wide else LARGEST_SIDE) / first.width, LARGEST_SIDE / first.height)
    insets, labels = [Inset(first, MARGIN, MARGIN, scale)], []
    right, bottom = MARGIN + first.width * scale, MARGIN + first.height * scale
    x, y = (MARGIN, bottom + MARGIN) if is_wide else (right + MARGIN, MARGIN)
    room = max(COLUMN, WIDEST - x)

    lines = [line for part in still if isinstance(part, str) for line in _wrapped(part, room)]
    for line in lines if len(lines) <= MOST_LINES else [*lines[: MOST_LINES - 1], "…"]:
        labels.append(Label(x, y + LINE / 2, line, TEXT_SIZE, anchor="start", bold=False))
        right, y = max(right, x + text_width(line, TEXT_SIZE)), y + LINE
    for picture in others:
        y += MARGIN / 2 if y > MARGIN else 0
        scale = min(1, room / picture.width, LARGEST_SIDE / picture.height)
        insets.append(Inset(picture, x, y, scale))
        right, y = max(right, x + picture.width * scale), y + picture.height * scale

    width = round(max(right, MARGIN + text_width(NOT_LIVE, 12))) + MARGIN
    foot = round(max(bottom, y)) + MARGIN
    card = (
        Box(1, 1, width - 2, foot + 26, "#f5f9ff", "#c3d0e6"),
        Box(2, foot, width - 4, 26, "#e4effd"),
    )
    caption = Label(MARGIN, foot + 13, NOT_LIVE, 12, "#4d5873", "start", bold=False)
    return png(Picture(width, foot + 28, (*card, *labels, caption), ""), *insets)


def _wrapped(words: str, room: float) -> Iterator[str]:
    line = ""
    for word in words[:2_000].split():
        if line and text_width(f"{line} {word[:30]}", TEXT_SIZE) > room:
            yield line
            line = ""
        line = f"{line} {word[:30]}".lstrip()
    yield line
