"""What a picture is made of. Shapes are plain values, so that painters can cache and compare."""

from __future__ import annotations

from typing import Literal, NamedTuple

FONT = "ui-rounded, Nunito, 'Trebuchet MS', system-ui, sans-serif"
INK = "#1f2a44"
WHITE = "#ffffff"
THEME_INK = "currentColor"  # in SVG only: dark on a light page, light on a dark one
TEXT_DROP = 0.35  # from a label's middle down to its baseline, as a share of its size


class Oval(NamedTuple):
    x: float
    y: float
    rx: float
    ry: float
    fill: str = ""
    stroke: str = ""
    line: float = 2


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    fill: str = ""
    stroke: str = ""
    line: float = 2
    radius: float = 0


class Path(NamedTuple):
    """An outline in SVG's absolute M, L, Q, C and Z, with spaces between all the parts."""

    outline: str
    fill: str = ""
    stroke: str = ""
    line: float = 2
    dash: float = 0


class Label(NamedTuple):
    x: float
    y: float
    text: str
    size: float
    fill: str = INK
    anchor: Literal["start", "middle", "end"] = "middle"
    bold: bool = True


class Sprite(NamedTuple):
    """Shapes drawn around (0, 0), all within `reach` of it, and put in place."""

    shapes: tuple[Shape, ...]
    x: float = 0
    y: float = 0
    scale: float = 1
    degrees: float = 0
    opacity: float = 1
    reach: float = 50


Shape = Oval | Box | Path | Label | Sprite


class Spot(NamedTuple):
    """A part of a picture that can be pressed, and what a screen reader calls it."""

    name: str
    x: float
    y: float
    width: float
    height: float
    words: str
    wanted: bool = False  # a good place for the keyboard to start


class Picture(NamedTuple):
    width: float
    height: float
    shapes: tuple[Shape, ...]
    words: str  # the picture for someone who cannot see it
    spots: tuple[Spot, ...] = ()


def circle(
    x: float, y: float, radius: float, fill: str = "", stroke: str = "", line: float = 2
) -> Oval:
    return Oval(x, y, radius, radius, fill, stroke, line)


def through(*points: tuple[float, float], closed: bool = False) -> str:
    """The outline of straight lines through the points."""
    return "M " + " L ".join(f"{x:.1f} {y:.1f}" for x, y in points) + " Z" * closed


def mix(colour: str, other: str, share: float) -> str:
    """A #rrggbb colour, moved a share of the way to another."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def resized(picture: Picture, height: float) -> Picture:
    """The picture at another size, to look at only: it has no spots."""
    scale = height / picture.height
    return Picture(
        picture.width * scale, height, (Sprite(picture.shapes, scale=scale),), picture.words
    )
