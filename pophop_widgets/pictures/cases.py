"""Equally likely faces or boxes, of which some count towards a chance."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from .shapes import INK, WHITE, Box, Path, Picture, Sprite, circle

TICK = circle(0, 0, 11, "#1e7f39", WHITE, 2), Path("M -5 0 L -1.5 4.5 L 5 -4.5", "", WHITE, 3)
PICKED = circle(0, 0, 11, INK, WHITE, 2), TICK[1]  # not green, which would mean right
CROSS = circle(0, 0, 11, "#d12a3c", WHITE, 2), Path("M -4 -4 L 4 4 M 4 -4 L -4 4", "", WHITE, 3)


class Cases(NamedTuple):
    picture: Picture  # with a spot for each case
    wanted: frozenset[str]  # the names of the spots that count
    noun: str = "faces"


def cases(picture: Picture, counts: Iterable[bool], noun: str = "faces") -> Cases:
    """`counts` says for each spot in turn whether it counts."""
    wanted = (spot.name for spot, yes in zip(picture.spots, counts, strict=True) if yes)
    return Cases(picture, frozenset(wanted), noun)


def ticked(picture: Picture, names: Collection[str]) -> Picture:
    """The picture with a glow behind each of these spots, and a tick on its corner."""
    on = [spot for spot in picture.spots if spot.name in names]
    glows = (
        Box(s.x + 2, s.y + 2, s.width - 4, s.height - 4, "#ffd23f88", "#e09b00", 3.5, s.width / 6)
        for s in on
    )
    sizes = (min(1.3, spot.width / 70) for spot in on)
    ticks = (
        Sprite(PICKED, spot.x + spot.width - 12 * size, spot.y + 12 * size, size)
        for spot, size in zip(on, sizes, strict=True)
    )
    return picture._replace(
        shapes=(*glows, *picture.shapes, *ticks),
        words=picture.words + f". {len(on)} ticked" * bool(on),
        spots=tuple(s._replace(words=s.words + ", ticked" * (s in on)) for s in picture.spots),
    )
